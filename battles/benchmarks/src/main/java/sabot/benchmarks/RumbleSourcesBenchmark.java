package sabot.benchmarks;

import static sabot.conformance.ToolConsole.printFormatted;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import robocode.Robot;
import sabot.common.RobotName;
import sabot.common.TemporaryDirectory;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.CatalogOptions;
import sabot.host.catalog.ReleaseBuilder;
import sabot.host.catalog.ReleaseOptions;
import sabot.host.incident.Incident;
import sabot.host.recording.BattleExecutor;
import sabot.host.worker.Worker;
import sabot.packager.project.KitLibraries;
import sabot.sandbox.archive.RobotArchive;

@Command(
        name = "rumble-sources",
        description =
                "Unpacks each jar without its classes, then runs and packs the directory if plain javac compiles it.")
final class RumbleSourcesBenchmark implements Callable<Integer> {
    private static final double TARGET_FRACTION = 0.98;
    private static final int PROGRESS_INTERVAL = 50;

    private enum Verdict {
        NO_SOURCE,
        REJECTED_BY_JAVAC,
        PASSED,
        FAILED
    }

    @Parameters(arity = "1..*", paramLabel = "JAR", description = "Rumble jars, named CLASS_VERSION.jar.")
    List<Path> jars = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
        try (BattleExecutor executor = BattleExecutor.ofWorker(new Worker(Worker.DEFAULT_HEAP_MEGABYTES))) {
            for (Path jar : jars) {
                try (TemporaryDirectory directory = TemporaryDirectory.create("sabot-benchmark")) {
                    counts.merge(checkJar(jar, directory.getPath(), executor), 1, Integer::sum);
                }
                if (counts.values().stream().mapToInt(Integer::intValue).sum() % PROGRESS_INTERVAL == 0) {
                    printFormatted("%s", counts);
                }
            }
        }
        int passedCount = counts.getOrDefault(Verdict.PASSED, 0);
        double fraction = passedCount / (double) (passedCount + counts.getOrDefault(Verdict.FAILED, 0));
        printFormatted("%s: %.1f %% of those that javac compiles run and pack", counts, 100 * fraction);
        return fraction >= TARGET_FRACTION ? 0 : 1;
    }

    private static Verdict checkJar(Path jar, Path directory, BattleExecutor executor) throws IOException {
        Catalog catalog =
                new Catalog(List.of(jar), CatalogOptions.DEFAULT.withCacheDirectory(directory.resolve("cache")));
        String fileName = String.valueOf(jar.getFileName());
        String className = catalog.listRobots().stream()
                .map(robot -> robot.className())
                .filter(name -> fileName.startsWith(name + "_"))
                .reduce((_, longerName) -> longerName)
                .orElse("");
        Map<String, byte[]> files = RobotArchive.open(jar).getFiles();
        if (!files.containsKey(className.replace('.', '/') + ".java")) {
            return Verdict.NO_SOURCE;
        }
        Path project = directory.resolve("project");
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            if (!file.getKey().endsWith(".class")) {
                Path path = project.resolve(file.getKey());
                Files.createDirectories(path.resolveSibling(""));
                Files.write(path, file.getValue());
            }
        }
        if (!compileWithJavac(project, directory.resolve("classes"))) {
            return Verdict.REJECTED_BY_JAVAC;
        }
        try {
            runAndPack(catalog, project, className, executor);
            return Verdict.PASSED;
        } catch (BadInputException e) {
            printFormatted("%s: %s", fileName, String.valueOf(e.getMessage()).replace(directory + "/", ""));
            return Verdict.FAILED;
        }
    }

    private static boolean compileWithJavac(Path project, Path outputDirectory) throws IOException {
        try (Stream<Path> files = Files.walk(project)) {
            Stream<String> options = Stream.of(
                    "-proc:none",
                    "-cp",
                    KitLibraries.getCodeSource(Robot.class).toString(),
                    "-d",
                    outputDirectory.toString());
            String[] arguments = Stream.concat(
                            options, files.map(Path::toString).filter(path -> path.endsWith(".java")))
                    .toArray(String[]::new);
            OutputStream discarded = OutputStream.nullOutputStream();
            return ToolProvider.getSystemJavaCompiler().run(null, discarded, discarded, arguments) == 0;
        }
    }

    /** Does what {@code sabot run} and {@code sabot package} do, and throws if either fails or picks another robot. */
    private static void runAndPack(Catalog catalog, Path project, String className, BattleExecutor executor) {
        Entrant entrant = catalog.resolve(project.toString());
        if (!RobotName.parse(entrant.name()).className().equals(className)) {
            throw new BadInputException("the directory means " + entrant.name());
        }
        BattlePlan plan = BattlePlan.of(
                BattleSettings.DEFAULT.withRounds(1), List.of(entrant, catalog.resolve("sample.RamFire")), 1);
        for (Incident incident : executor.play(plan).incidents()) {
            if (incident.kind() == Incident.Kind.CANNOT_START
                    || incident.detail().contains("NoClassDefFoundError")) {
                throw new BadInputException(incident.describe());
            }
        }
        Path jar = new ReleaseBuilder(catalog, project.toString(), ReleaseOptions.DEFAULT)
                .writeTo(project.resolveSibling("release"));
        catalog.resolve(jar.toString());
    }
}
