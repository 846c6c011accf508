package sabot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import robocode.AdvancedRobot;
import robocode.ScannedRobotEvent;
import sabot.movement.EnemyTargetingModel;
import sabot.movement.EnemyWave;
import sabot.movement.EnemyWaveTracker;
import sabot.tracking.Enemy;
import sabot.tracking.Radar;
import sabot.tracking.Tracker;

/** Tracks one enemy and its waves, and runs a test's script in each turn in which it has a target. */
public class ScriptedDuelRobot extends AdvancedRobot {
    final EnemyWaveTracker waveTracker;

    /** Every wave that was detected from an energy drop. */
    final List<EnemyWave> detectedWaves = new ArrayList<>();

    BiConsumer<ScriptedDuelRobot, Enemy> script = (self, enemy) -> {};

    private final Tracker tracker = new Tracker(this);
    private final Radar radar = new Radar(this, tracker);

    ScriptedDuelRobot(EnemyTargetingModel model) {
        waveTracker = new EnemyWaveTracker(this, model);
    }

    @Override
    public void run() {
        while (true) {
            if (radar.hasTarget()) {
                radar.track();
                // The script runs first, so that a component that omits the tracker's update fails its test.
                script.accept(this, radar.target());
                waveTracker.update(radar.target());
            } else {
                radar.search();
            }
            waveTracker.getWaves().stream()
                    .filter(enemyWave -> enemyWave.wave.firingTurn == getTime() - 1)
                    .forEach(detectedWaves::add);
            execute();
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent scan) {
        tracker.observe(scan);
    }
}
