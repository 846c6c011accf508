package sabot.host.catalog;

import java.nio.file.Path;
import java.util.List;
import sabot.host.Entrant;
import sabot.packager.project.ScanProblem;

/**
 * The entries in a directory or zip, in the order of their files. Helpers, tests and libraries are in neither list.
 *
 * @param problems the files that seem meant as entries but cannot play. The error of a source that does not compile is
 *     a {@link sabot.packager.compiler.CompileException}
 */
public record Discovery(List<Entry> entries, List<ScanProblem> problems) {
    /**
     * A robot or team that is ready to play.
     *
     * @param file its source, class, team file or jar, below the path that was searched; inside a zip, the path
     *     continues below the zip's
     */
    public record Entry(Entrant entrant, Path file) {}
}
