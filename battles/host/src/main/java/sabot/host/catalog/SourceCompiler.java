package sabot.host.catalog;

import java.nio.file.Path;

/**
 * Replaces Sabot's compiler for the {@code .java} paths that a {@link Catalog} resolves. The robot gets a development
 * name, with a star.
 */
@FunctionalInterface
public interface SourceCompiler {
    /**
     * Compiles one robot.
     *
     * @return a jar with the class that {@code source} is named after; it must remain while battles use it
     * @throws sabot.engine.BadInputException if {@code source} does not compile
     */
    Path compile(Path source);
}
