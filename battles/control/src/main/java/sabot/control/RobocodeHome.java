package sabot.control;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.common.FileErrors;
import sabot.common.PropertiesFile;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.engine.StartPosition;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.FileLocks;
import sabot.host.RobotConfig;
import sabot.host.RobotDataStore;
import sabot.host.SavedData;
import sabot.host.catalog.Catalog;
import sabot.packager.project.ProjectScanner;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;

/** The directory of a classic installation, configured by the system properties that classic reads. */
final class RobocodeHome {
    private static final String DEVELOPMENT_PATH_KEY = "robocode.options.development.path";

    private final Path directory;
    private final Map<RobotRef, Boolean> dataFileUseByRobot = new ConcurrentHashMap<>();
    private @Nullable Catalog catalog;
    private List<String> lastFingerprints = List.of();

    RobocodeHome(Path directory) {
        this.directory = directory;
    }

    /** Rebuilds the catalog only if a file has changed, because programs query it before every battle. */
    Catalog getCatalog() {
        List<Path> locations = listRobotLocations();
        List<String> fingerprints = locations.stream()
                .flatMap(location -> listFingerprints(location).stream())
                .toList();
        if (catalog == null || !fingerprints.equals(lastFingerprints)) {
            catalog = Catalog.of(locations.toArray(Path[]::new));
            lastFingerprints = fingerprints;
        }
        return catalog;
    }

    /** Resolves a name without a directory in {@code battles/} first. The {@code .battle} extension is optional. */
    Path resolveBattleFile(String name) {
        String path = name.replace('\\', '/') + (name.endsWith(".battle") ? "" : ".battle");
        Path pathInBattlesDirectory = directory.resolve("battles").resolve(path);
        return path.contains("/") || (!Files.exists(pathInBattlesDirectory) && Files.exists(Path.of(path)))
                ? Path.of(path)
                : pathInBattlesDirectory;
    }

    /** Creates a plan without saved data, which {@link #playBattle} adds. */
    BattlePlan createPlan(BattleSettings settings, List<Entrant> entrants, List<StartPosition> positions) {
        List<Entrant> entrantsWithTrust = Boolean.getBoolean("NOSECURITY")
                ? entrants.stream().map(Entrant::trusted).toList()
                : entrants;
        return BattlePlan.of(settings, entrantsWithTrust, RandomFactoryAdapter.getBattleSeed())
                .withPositions(positions)
                .withBudget(readBudget());
    }

    /**
     * Passes {@code plan} with its robots' saved data to {@code battleRunner}, and saves the result's data. A battle
     * cannot be retried after listeners have received its events, so the data of each robot that uses data files is
     * locked until it is saved.
     */
    BattleResult playBattle(BattlePlan plan, Function<BattlePlan, BattleResult> battleRunner) {
        List<Path> lockFiles = plan.getRobots().stream()
                .filter(robot -> dataFileUseByRobot.computeIfAbsent(robot.robot(), RobocodeHome::usesDataFiles))
                .flatMap(robot -> getDataStore(robot).findLockFile(robot.dataKey()).stream())
                .toList();
        try (FileLocks _ = FileLocks.acquire(lockFiles)) {
            Map<String, SavedData> data = new HashMap<>();
            plan.getRobots().forEach(robot -> data.computeIfAbsent(robot.dataKey(), getDataStore(robot)::load));
            BattlePlan loadedPlan = plan.withData(data);
            BattleResult result = battleRunner.apply(loadedPlan);
            saveBattleState(loadedPlan, result);
            return result;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot lock robot data: " + FileErrors.describe(e), e);
        }
    }

    /** Reads only the classes that the robot refers to, since one jar may hold many robots. */
    private static boolean usesDataFiles(RobotRef robot) {
        RobotArchive archive = RobotArchive.open(robot);
        String path = robot.className().replace('.', '/') + ".class";
        byte[] mainClass = archive.readFile(path);
        return mainClass != null
                && ClassFileInspector.collectReferencedClasses(Map.of(path, mainClass), archive::readFile)
                        .values()
                        .stream()
                        .map(file -> new String(file, ISO_8859_1))
                        .anyMatch(text -> text.contains("getDataFile") || text.contains("getDataDirectory"));
    }

    /**
     * Advances the shared generator, and saves robot data where classic does: beside an unpackaged class, or else under
     * {@code robots/.data}.
     */
    private void saveBattleState(BattlePlan plan, BattleResult result) {
        RandomFactoryAdapter.reseedGenerator(result.nextSeed());
        Map<String, SavedData> unsavedDataByKey = new HashMap<>(result.data());
        for (RobotConfig robot : plan.getRobots()) {
            SavedData data = unsavedDataByKey.remove(robot.dataKey());
            if (data != null) {
                getDataStore(robot).store(plan, robot.dataKey(), data);
            }
        }
    }

    private RobotDataStore getDataStore(RobotConfig robot) {
        Path location = Path.of(robot.robot().location());
        boolean storesBesideClass = Files.isDirectory(location) && !Boolean.getBoolean("ALWAYSUSECACHEFORDATA");
        return storesBesideClass ? new RobotDataStore(location) : getSharedDataStore();
    }

    private static long readBudget() {
        return BattlePlan.parseBudget(System.getProperty("sabot.budget", "rumble"));
    }

    private RobotDataStore getSharedDataStore() {
        return new RobotDataStore(getRobotsDirectory().resolve(".data"));
    }

    private Path getRobotsDirectory() {
        String robotPath = System.getProperty("ROBOTPATH");
        return robotPath == null ? directory.resolve("robots") : Path.of(robotPath);
    }

    private List<Path> listRobotLocations() {
        List<Path> locations = new ArrayList<>();
        if (Files.isDirectory(getRobotsDirectory())) {
            locations.add(getRobotsDirectory());
        } else if (System.getProperty("ROBOTPATH") != null) {
            throw new BadInputException("ROBOTPATH must name one directory of robots, not " + getRobotsDirectory());
        }
        List<Path> excludedPaths = parsePathList(readSetting(DEVELOPMENT_PATH_KEY + ".excluded"));
        parsePathList(System.getProperty(DEVELOPMENT_PATH_KEY, readSetting(DEVELOPMENT_PATH_KEY))).stream()
                .filter(path -> Files.exists(path) && !excludedPaths.contains(path))
                // As on classic, a built Eclipse project contributes its classes.
                .map(path -> Files.isDirectory(path)
                        ? ProjectScanner.findEclipseOutputDirectory(path).orElse(path)
                        : path)
                .forEach(locations::add);
        return locations;
    }

    /** Returns the value of {@code key} in classic's settings file, or an empty string. */
    private String readSetting(String key) {
        Path file = directory.resolve("config/robocode.properties");
        return Files.isRegularFile(file) ? PropertiesFile.read(file).get(key) : "";
    }

    /** As in classic, both a comma and the platform's path separator separate paths. */
    private static List<Path> parsePathList(String list) {
        return Arrays.stream(list.split("[," + File.pathSeparator + "]", -1))
                .filter(path -> !path.isBlank())
                .map(path -> Path.of(path.strip()).normalize())
                .distinct()
                .toList();
    }

    private static List<String> listFingerprints(Path location) {
        List<String> fingerprints = new ArrayList<>();
        try (Stream<Path> entries = Files.isDirectory(location) ? Files.list(location) : Stream.of(location)) {
            for (Path entry : entries.filter(
                            path -> !String.valueOf(path.getFileName()).startsWith("."))
                    .sorted()
                    .toList()) {
                try (Stream<Path> walk = Files.walk(entry)) {
                    walk.map(Path::toFile)
                            .forEach(file -> fingerprints.add(file + " " + file.length() + " " + file.lastModified()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + location + ": " + FileErrors.describeCause(e), e);
        }
        return fingerprints;
    }
}
