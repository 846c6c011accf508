package sabot.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sabot.conformance.classic.ConformanceCase;
import sabot.conformance.classic.EngineResult;

@Command(
        name = "jars",
        description = "Runs each jar of a directory against a sample robot on both engines, and prints a verdict.")
final class JarsCommand implements Callable<Integer> {
    private static final int JARS_PER_PROCESS = 50;

    private enum Verdict {
        IDENTICAL,
        CLASSIC_VARIES,
        CLASSIC_FAILS,
        DIFFERENT,
        SABOT_VARIES,
        SABOT_FAILS
    }

    private record JarVerdict(Verdict verdict, String detail) {}

    @Parameters(paramLabel = "DIR", description = "The directory of jars.")
    Path directory = Path.of(".");

    @Option(names = "--against", description = "The opponent.")
    String opponent = "sample.SpinBot";

    @Option(names = "--rounds", description = "Rounds in a battle.")
    int rounds = 3;

    @Option(names = "--seed", description = "The seed of every battle.")
    long seed = 1;

    @Option(names = "--only", paramLabel = "REGEX", description = "Selects the robots whose names match.")
    String namePattern = ".*";

    @Option(names = "--from", description = "Index of the first robot.")
    int firstIndex;

    @Option(names = "--count", description = "Maximum number of robots.")
    int maxCount = Integer.MAX_VALUE;

    @Option(names = "--cpu", description = "Classic's CPU index, or any.", defaultValue = "0")
    CpuAffinity affinity = CpuAffinity.ANY;

    @Override
    public Integer call() throws IOException {
        TestCaseGenerator generator = TestCaseGenerator.createInTemporaryDirectory(List.of(directory));
        JarDirectory jars = new JarDirectory(directory, generator.getCatalog());
        generator.getCatalog().getProblems().forEach(problem -> ToolConsole.printLine("BROKEN\t" + problem));
        List<String> names = jars.getRobotNames().stream()
                .filter(name -> name.matches(namePattern))
                .skip(firstIndex)
                .limit(maxCount)
                .toList();
        Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
        try (Engine sabot = SabotEngine.createWithWorker(generator.getCatalog(), MathImplementation.NATIVE)) {
            for (int batchStart = 0; batchStart < names.size(); batchStart += JARS_PER_PROCESS) {
                List<String> batch = names.subList(batchStart, Math.min(names.size(), batchStart + JARS_PER_PROCESS));
                try (Engine classic = new ClassicEngine(jars.findJars(batch), affinity, MathImplementation.NATIVE)) {
                    for (String name : batch) {
                        JarVerdict jarVerdict = compareEngines(
                                ConformanceCase.of(seed, rounds, List.of(name, opponent)), classic, sabot);
                        counts.merge(jarVerdict.verdict, 1, Integer::sum);
                        ToolConsole.printLine(jarVerdict.verdict + "\t" + name + "\t" + jarVerdict.detail);
                    }
                }
            }
        }
        ToolConsole.printLine(names.size() + " robots: " + counts);
        return counts.keySet().stream().anyMatch(verdict -> verdict.compareTo(Verdict.DIFFERENT) >= 0) ? 1 : 0;
    }

    private static JarVerdict compareEngines(ConformanceCase testCase, Engine classic, Engine sabot)
            throws IOException {
        EngineResult expected = classic.runBattle(testCase, true);
        EngineResult actual = sabot.runBattle(testCase, true);
        String notes = "\t" + formatScores(expected) + "\t" + formatScores(actual) + "\t" + expected.notes() + "\t"
                + actual.notes();
        if (actual.hasFailed()) {
            return new JarVerdict(Verdict.SABOT_FAILS, notes);
        }
        Optional<String> sabotVariation = TraceComparator.findFirstDifference(actual, sabot.runBattle(testCase, true));
        if (sabotVariation.isPresent()) {
            return new JarVerdict(Verdict.SABOT_VARIES, sabotVariation.get() + notes);
        }
        if (expected.hasFailed()) {
            return new JarVerdict(Verdict.CLASSIC_FAILS, notes);
        }
        Optional<String> difference = TraceComparator.findFirstDifference(expected, actual);
        if (difference.isEmpty()) {
            return new JarVerdict(Verdict.IDENTICAL, notes);
        }
        return TraceComparator.findFirstDifference(expected, classic.runBattle(testCase, true))
                .map(classicVariation -> new JarVerdict(Verdict.CLASSIC_VARIES, classicVariation + notes))
                .orElseGet(() -> new JarVerdict(Verdict.DIFFERENT, difference.get() + notes));
    }

    private static String formatScores(EngineResult result) {
        return result.hasFailed()
                ? "-"
                : result.results().get(0).getScore() + ":"
                        + result.results().get(1).getScore();
    }
}
