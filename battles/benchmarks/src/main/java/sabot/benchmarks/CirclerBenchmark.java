package sabot.benchmarks;

import static sabot.conformance.ToolConsole.printFormatted;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sabot.testkit.Scenario;
import sabot.testkit.TestTank;

@Command(name = "circler", description = "Measures sabot.Circler against the samples, in duels and melees.")
final class CirclerBenchmark implements Callable<Integer> {
    private static final int ROUNDS = 35;
    private static final int BATTLES_ON_OTHER_FIELDS = 3;

    @Option(names = "--battles", description = "Duels against each sample on 800x600.")
    int duelCount = 100;

    @Option(names = "--melees", description = "Number of melees.")
    int meleeCount = 30;

    @Option(names = "--seed", description = "Seed of the first battle.")
    long firstSeed = 100_000;

    @Override
    public Integer call() {
        List<String> samples = SampleRobots.listNames();
        boolean passed = true;
        for (String opponent : samples) {
            passed &= measureDuels(List.of(opponent), 800, 600, duelCount);
        }
        passed &= measureDuels(samples, 400, 400, BATTLES_ON_OTHER_FIELDS);
        passed &= measureDuels(samples, 5000, 5000, BATTLES_ON_OTHER_FIELDS);
        passed &= measureMelees();
        return passed ? 0 : 1;
    }

    private boolean measureDuels(List<String> opponents, int width, int height, int battlesPerOpponent) {
        CirclerDuels duels = new CirclerDuels();
        for (String opponent : opponents) {
            for (int i = 0; i < battlesPerOpponent; i++) {
                duels.runDuel(opponent, width, height, ROUNDS, firstSeed + i);
            }
        }
        long battleCount = duels.scoreShares.getCount();
        printFormatted(
                "%s on %dx%d: won %d of %d, mean share %.1f %%, lowest %.1f %%, scan rate %.2f %%, %d wall hits in %d rounds",
                opponents.size() == 1 ? opponents.getFirst() : "all samples",
                width,
                height,
                duels.winCount,
                battleCount,
                100 * duels.scoreShares.getAverage(),
                100 * duels.scoreShares.getMin(),
                100 * duels.getScanRate(),
                duels.wallHitCount,
                battleCount * ROUNDS);
        return duels.winCount == battleCount
                && duels.scoreShares.getAverage() >= 0.75
                && duels.getScanRate() >= 0.99
                && duels.wallHitCount <= battleCount * ROUNDS / 10;
    }

    private boolean measureMelees() {
        int winCount = 0;
        double shareSum = 0;
        for (int i = 0; i < meleeCount; i++) {
            try (Scenario battle =
                    new Scenario().field(1000, 1000).rounds(ROUNDS).seed(firstSeed + i)) {
                TestTank<?> circler = battle.robot("sabot.Circler");
                List<? extends TestTank<?>> opponents =
                        SampleRobots.MELEE_OPPONENTS.stream().map(battle::robot).toList();
                battle.play();
                winCount += opponents.stream().allMatch(other -> other.scoreShare() < circler.scoreShare()) ? 1 : 0;
                shareSum += circler.scoreShare();
            }
        }
        printFormatted(
                "melee: first in %d of %d, mean share %.1f %%", winCount, meleeCount, 100 * shareSum / meleeCount);
        return winCount > meleeCount / 2;
    }
}
