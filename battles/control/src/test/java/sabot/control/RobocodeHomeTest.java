package sabot.control;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.HostedBattle;
import sabot.host.RobotDataStore;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RobocodeHomeTest {
    private static final String SITTING_DUCK = "sample.SittingDuck";

    @TempDir
    Path directory;

    @Test
    void concurrentBattlesOfOneRobotLoseNoUpdate() throws Exception {
        FutureTask<BattleResult> otherBattle = new FutureTask<>(
                () -> new RobocodeHome(directory).playBattle(createPlan(SITTING_DUCK), HostedBattle::play));
        playBattleWhileRunning(otherBattle);
        otherBattle.get();
        assertEquals(List.of("2", "2"), readRoundAndBattleCounts());
    }

    @Test
    void runCommandWaitsForTheBattleAndMustPlayAgain() throws Exception {
        RobotDataStore store = new RobotDataStore(directory.resolve("robots/.data"));
        BattlePlan plan = store.loadInto(createPlan(SITTING_DUCK));
        BattleResult result = HostedBattle.play(plan);
        FutureTask<Boolean> storeAttempt = new FutureTask<>(() -> store.tryStore(plan, result));
        playBattleWhileRunning(storeAttempt);
        assertFalse(storeAttempt.get());
    }

    @Test
    void robotsWithoutDataFilesAreNotLocked() {
        RobocodeHome home = new RobocodeHome(directory);
        BattleResult result =
                home.playBattle(createPlan("sample.Fire"), plan -> home.playBattle(plan, HostedBattle::play));
        assertTrue(result.turns() > 0);
        assertFalse(Files.exists(directory.resolve("robots")));
    }

    /**
     * Plays a battle of SittingDuck, during which {@code task} runs in another thread until it ends or waits for a
     * lock.
     */
    private void playBattleWhileRunning(Runnable task) {
        new RobocodeHome(directory).playBattle(createPlan(SITTING_DUCK), plan -> {
            Thread thread = Thread.ofPlatform().daemon().start(task);
            while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
                Thread.onSpinWait();
            }
            return HostedBattle.play(plan);
        });
    }

    private BattlePlan createPlan(String robotName) {
        RobocodeHome home = new RobocodeHome(directory);
        return home.createPlan(
                BattleSettings.DEFAULT.withRounds(1),
                home.getCatalog().resolveAll(List.of(robotName, "sample.Walls")),
                List.of());
    }

    private List<String> readRoundAndBattleCounts() throws IOException {
        return Files.readAllLines(directory.resolve("robots/.data/sample/SittingDuck.data/count.dat"));
    }
}
