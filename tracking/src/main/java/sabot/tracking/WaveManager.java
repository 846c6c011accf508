package sabot.tracking;

import java.util.ArrayList;
import java.util.List;

/**
 * Tracks a gun's waves until they have passed their targets, and reports the guess factors that would have hit. Create
 * one for each round. Not thread-safe.
 */
public final class WaveManager {
    /** Receives the outcome of each wave. */
    @FunctionalInterface
    public interface Listener {
        /**
         * Called once {@code wave} has passed its target, unless no scan showed the target while the wave crossed it.
         *
         * @param hitRange the guess factors that would have hit; not empty
         */
        void onWavePassed(Wave wave, GuessFactorRange hitRange);
    }

    private final List<Wave> waves = new ArrayList<>();
    private final List<GuessFactorRange> hitRanges = new ArrayList<>();
    private final Listener listener;

    /** Creates a manager that reports to {@code listener} during {@link #update}. */
    public WaveManager(Listener listener) {
        this.listener = listener;
    }

    /** Starts to track {@code wave} against the enemy for which it was created. */
    public void addWave(Wave wave) {
        waves.add(wave);
        hitRanges.add(new GuessFactorRange());
    }

    /** Intersects each wave with the latest sighting of its target. Call once a turn. */
    public void update() {
        for (int i = 0; i < waves.size(); i++) {
            Wave wave = waves.get(i);
            Sighting target = wave.enemy.latest();
            if (!wave.hasPassed(target.position, target.turn)) {
                wave.addIntersection(target.position, target.turn, hitRanges.get(i));
                continue;
            }
            waves.remove(i);
            GuessFactorRange hitRange = hitRanges.remove(i--);
            if (!hitRange.isEmpty()) {
                listener.onWavePassed(wave, hitRange);
            }
        }
    }
}
