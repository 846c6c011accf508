package sabot.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sabot.cli.output.StderrPrinter;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.CatalogOptions;

/** The options that add robot search paths and libraries. */
final class RobotsOption {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--robots",
            paramLabel = "JAR|DIR",
            description = "An additional robot search path; may repeat. The samples and Sabot's own are always found.")
    List<Path> searchPaths = new ArrayList<>();

    @Option(
            names = "--classpath",
            paramLabel = "PATHS",
            description = "Libraries for source robots: jars or directories, separated as for java; may repeat.")
    List<String> classPaths = new ArrayList<>();

    Catalog createCatalog() {
        StderrPrinter messages = new StderrPrinter(spec.commandLine().getErr());
        return new Catalog(
                searchPaths,
                CatalogOptions.DEFAULT
                        .withClassPath(classPaths.stream()
                                .flatMap(paths -> CatalogOptions.parseClassPath(paths).stream())
                                .toList())
                        .withWarningListener(warning -> messages.printMessage("warning: " + warning)));
    }
}
