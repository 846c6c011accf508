package sabot.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sabot.conformance.classic.ConformanceCase;
import sabot.conformance.classic.EngineResult;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;

@Command(
        name = "skips",
        description =
                "Counts the turns that robots skip in classic at its measured CPU constant, and compares the traces.")
final class SkippedTurnsCommand implements Callable<Integer> {
    private static final String NEGATIVE_CONTROL_PACKAGE = "negativecontrol";
    private static final ConformanceCase NEGATIVE_CONTROL =
            ConformanceCase.of(1, 1, List.of("negativecontrol.SlowRobot*", "sample.Walls"));

    @Parameters(paramLabel = "JAR", arity = "1..*", description = "The jars of the robots or teams to check.")
    List<Path> jars = new ArrayList<>();

    @Option(
            names = "--against",
            split = ",",
            description = "The opponents, one battle each: samples, or robots of the jars.")
    List<String> opponents = List.of("sample.Walls", "sample.SpinBot", "sample.Crazy");

    @Option(names = "--rounds", description = "Rounds in a battle.")
    int rounds = 35;

    @Option(names = "--seed", description = "The seed of each battle.")
    long seed = 1;

    @Override
    public Integer call() throws IOException {
        Catalog catalog = Catalog.of(jars.toArray(Path[]::new));
        boolean allPassed = true;
        // Not pinned: on one CPU under batch scheduling, classic waits for a slow robot and skips no turn.
        try (ClassicEngine classic = new ClassicEngine(jars, CpuAffinity.ANY, MathImplementation.NATIVE);
                Engine sabot = SabotEngine.createWithWorker(catalog, MathImplementation.NATIVE)) {
            classic.installRobotPackage(NEGATIVE_CONTROL_PACKAGE);
            classic.deleteCpuConstant();
            int controlSkippedTurns = countSkippedTurns(1, classic.runBattle(NEGATIVE_CONTROL, true));
            ToolConsole.printLine(String.format(
                    Locale.ROOT,
                    "classic allows %.2f ms a turn; the negative control skipped %d",
                    classic.readCpuConstantNanos() / 1e6,
                    controlSkippedTurns));
            if (controlSkippedTurns == 0) {
                return 1;
            }
            for (Path jar : jars) {
                // Restarts classic, so that every robot is measured in a cold JVM, which is the worst case.
                classic.stopProcess();
                Entrant entrant = catalog.resolve(jar.toString());
                for (String opponent : opponents) {
                    allPassed &= checkEntrant(entrant, opponent, classic, sabot);
                }
            }
        }
        return allPassed ? 0 : 1;
    }

    private boolean checkEntrant(Entrant entrant, String opponent, Engine classic, Engine sabot) throws IOException {
        ConformanceCase testCase = ConformanceCase.of(seed, rounds, List.of(entrant.name(), opponent));
        EngineResult expected = classic.runBattle(testCase, true);
        int skippedTurnCount = countSkippedTurns(entrant.members().size(), expected);
        Optional<String> difference = TraceComparator.findFirstDifference(expected, sabot.runBattle(testCase, true));
        ToolConsole.printLine(
                entrant.name() + " skipped " + skippedTurnCount + " of " + expected.turns() + " turns, and " + opponent
                        + " " + (expected.skippingRobotIndexes().size() - skippedTurnCount) + "; "
                        + difference.orElse("the traces are identical"));
        return skippedTurnCount == 0 && difference.isEmpty();
    }

    private static int countSkippedTurns(int robotCount, EngineResult result) {
        return (int) result.skippingRobotIndexes().stream()
                .filter(robotIndex -> robotIndex < robotCount)
                .count();
    }
}
