package sabot.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import sabot.conformance.classic.ConformanceCase;
import sabot.engine.BattleSettings;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.RobotDescriptor;
import sabot.packager.project.KitLibraries;

/** Generates random test cases. Each is a function of its index, so it can be run again alone. */
public final class TestCaseGenerator {
    static final String PROBE_PACKAGE = "probe";

    private static final String TEAM = "sampleteam.MyFirstTeam";
    private static final String SENTRY = "samplesentry.BorderGuard";

    private final Catalog catalog;
    private final List<String> sampleNames;
    private final List<String> probeNames;

    /**
     * Copies the probes into {@code temporaryDirectory}, which must be empty, so that both engines load them as
     * unpackaged classes.
     */
    TestCaseGenerator(Path temporaryDirectory, List<Path> otherLocations) throws IOException {
        FileTrees.copyMatching(KitLibraries.getCodeSource(TestCaseGenerator.class), PROBE_PACKAGE, temporaryDirectory);
        List<Path> locations = new ArrayList<>(otherLocations);
        locations.add(temporaryDirectory);
        catalog = Catalog.of(locations.toArray(Path[]::new));
        Catalog bundledCatalog = Catalog.of(temporaryDirectory);
        sampleNames = listNames(bundledCatalog, "sample.", "sampleex.");
        probeNames = listNames(bundledCatalog, PROBE_PACKAGE + ".");
    }

    public static TestCaseGenerator createInTemporaryDirectory(List<Path> otherLocations) throws IOException {
        Path temporaryDirectory = Files.createTempDirectory("probes");
        TestCaseGenerator generator = new TestCaseGenerator(temporaryDirectory, otherLocations);
        List<Path> files = new ArrayList<>(FileTrees.listChildrenFirst(temporaryDirectory));
        Collections.reverse(files);
        files.forEach(file -> file.toFile().deleteOnExit());
        return generator;
    }

    public Catalog getCatalog() {
        return catalog;
    }

    /** Returns a duel, melee, team battle or sentry battle of sample robots. */
    ConformanceCase createSampleCase(int index) {
        Random random = createRandom(index);
        List<String> robots = switch (index % 5) {
            case 0, 1 -> sampleWithReplacement(sampleNames, 2, random);
            case 2 -> sampleWithReplacement(sampleNames, 3 + random.nextInt(8), random);
            case 3 -> addCopiesAndShuffle(TEAM, sampleWithReplacement(sampleNames, random.nextInt(4), random), random);
            default ->
                addCopiesAndShuffle(SENTRY, sampleWithReplacement(sampleNames, 2 + random.nextInt(3), random), random);
        };
        return createCaseWithRandomRules(robots, random);
    }

    /** Returns a battle of one probe, selected round-robin by {@code index}, against samples or other probes. */
    ConformanceCase createProbeCase(int index) {
        Random random = createRandom(~index);
        List<String> robots =
                sampleWithReplacement(random.nextBoolean() ? probeNames : sampleNames, 1 + random.nextInt(3), random);
        robots.add(random.nextInt(robots.size() + 1), probeNames.get(index % probeNames.size()));
        return createCaseWithRandomRules(robots, random);
    }

    public List<String> getSampleNames() {
        return sampleNames;
    }

    /** Scrambles {@code index} first, because generators with adjacent seeds return similar first values. */
    public static Random createRandom(long index) {
        return new Random(new SplittableRandom(index).nextLong());
    }

    /** Samples {@code count} names with replacement. */
    public static List<String> sampleWithReplacement(List<String> names, int count, Random random) {
        return new ArrayList<>(
                random.ints(count, 0, names.size()).mapToObj(names::get).toList());
    }

    private static List<String> addCopiesAndShuffle(String name, List<String> robots, Random random) {
        int copyCount = robots.isEmpty() ? 2 : 1 + random.nextInt(2);
        robots.addAll(Collections.nCopies(copyCount, name));
        Collections.shuffle(robots, random);
        return robots;
    }

    private static ConformanceCase createCaseWithRandomRules(List<String> robots, Random random) {
        int width = generateFieldSize(random);
        int height = generateFieldSize(random);
        BattleSettings defaults = BattleSettings.DEFAULT;
        return new ConformanceCase(
                random.nextInt(1_000_000),
                2 + random.nextInt(3),
                width,
                height,
                nextOneInFour(random) ? (10 + random.nextInt(61)) / 100.0 : defaults.gunCoolingRate(),
                nextOneInFour(random) ? 1 + random.nextInt(900) : defaults.inactivityTurns(),
                random.nextBoolean() ? BattleSettings.MIN_SENTRY_BORDER + random.nextInt(100) : defaults.sentryBorder(),
                nextOneInFour(random),
                nextOneInFour(random) ? generatePositions(robots.size(), width, height, random) : "",
                robots);
    }

    /** Favours small sizes, on which robots interact more often. */
    private static int generateFieldSize(Random random) {
        return switch (random.nextInt(12)) {
            case 0 -> BattleSettings.MIN_FIELD;
            case 1 -> BattleSettings.MAX_FIELD;
            case 2, 3 -> random.nextInt(BattleSettings.MIN_FIELD, BattleSettings.MAX_FIELD);
            default -> random.nextInt(BattleSettings.MIN_FIELD, 1200);
        };
    }

    private static String generatePositions(int robotCount, int width, int height, Random random) {
        StringJoiner positions = new StringJoiner(",");
        for (int i = random.nextInt(robotCount); i < robotCount; i++) {
            positions.add("(" + generateCoordinate(width, random) + "," + generateCoordinate(height, random) + ","
                    + generateCoordinate(360, random) + ")");
        }
        return positions.toString();
    }

    private static String generateCoordinate(int limit, Random random) {
        return nextOneInFour(random) ? "?" : Integer.toString(10 * random.nextInt(limit / 10));
    }

    private static boolean nextOneInFour(Random random) {
        return random.nextInt(4) == 0;
    }

    private static List<String> listNames(Catalog catalog, String... packages) {
        return catalog.listRobots().stream()
                .filter(descriptor -> List.of(packages).stream().anyMatch(descriptor.className()::startsWith))
                .map(TestCaseGenerator::toSelector)
                .toList();
    }

    private static String toSelector(RobotDescriptor descriptor) {
        return descriptor.team() ? descriptor.getName() + "*" : descriptor.getName();
    }
}
