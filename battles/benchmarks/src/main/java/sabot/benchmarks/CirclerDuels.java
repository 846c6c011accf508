package sabot.benchmarks;

import java.util.DoubleSummaryStatistics;
import robocode.HitWallEvent;
import robocode.ScannedRobotEvent;
import sabot.testkit.Scenario;
import sabot.testkit.TestTank;

/** Runs duels of the packaged Circler, and accumulates their statistics. */
final class CirclerDuels {
    /** One value in [0, 1] per battle. */
    final DoubleSummaryStatistics scoreShares = new DoubleSummaryStatistics();

    int winCount;
    int wallHitCount;
    private long turnsAfterFirstScan;
    private long turnsWithScan;

    void runDuel(String opponent, int width, int height, int roundCount, long seed) {
        try (Scenario battle =
                new Scenario().field(width, height).rounds(roundCount).seed(seed)) {
            TestTank<?> circler = battle.robot("sabot.Circler");
            TestTank<?> enemy = battle.robot(opponent);
            for (int round = 0; round < roundCount; round++) {
                runRound(battle, circler, enemy);
            }
            winCount += circler.scoreShare() > 0.5 ? 1 : 0;
            scoreShares.accept(circler.scoreShare());
        }
    }

    /** Returns the fraction of turns with a scan, from each round's first scan until either robot dies. */
    double getScanRate() {
        return (double) turnsWithScan / turnsAfterFirstScan;
    }

    private void runRound(Scenario battle, TestTank<?> circler, TestTank<?> enemy) {
        boolean hasScannedBefore = false;
        for (battle.step(); circler.isAlive() && enemy.isAlive(); battle.step()) {
            boolean hasScan = !circler.latestEvents(ScannedRobotEvent.class).isEmpty();
            turnsAfterFirstScan += hasScannedBefore ? 1 : 0;
            turnsWithScan += hasScannedBefore && hasScan ? 1 : 0;
            hasScannedBefore |= hasScan;
        }
        battle.playRound();
        wallHitCount += circler.events(HitWallEvent.class).size();
    }
}
