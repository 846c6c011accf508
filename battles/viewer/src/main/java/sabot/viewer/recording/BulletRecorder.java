package sabot.viewer.recording;

import java.util.ArrayList;
import java.util.List;
import sabot.engine.Bullet;
import sabot.engine.Tank;
import sabot.viewer.recording.Chunk.BulletStart;
import sabot.viewer.recording.Chunk.Explosion;
import sabot.viewer.recording.Chunk.RobotTimeline;

/** Records the start and the end of each bullet. */
final class BulletRecorder {
    private static final int NO_BULLET_ID = -1;

    private record TrackedBullet(Bullet bullet, int bulletId, boolean flying) {}

    private List<TrackedBullet> trackedBullets = List.of();
    private int nextId;
    private List<BulletStart> bulletStarts = new ArrayList<>();
    private List<Explosion> explosions = new ArrayList<>();

    void endRound() {
        trackedBullets = List.of();
        nextId = 0;
    }

    /** The engine lists bullets in order of creation, so one pass matches them with those of the previous turn. */
    void recordTurn(int turn, List<Bullet> bullets) {
        List<TrackedBullet> current = new ArrayList<>(bullets.size());
        int previousIndex = 0;
        for (Bullet bullet : bullets) {
            while (previousIndex < trackedBullets.size()
                    && trackedBullets.get(previousIndex).bullet() != bullet) {
                previousIndex++;
            }
            TrackedBullet tracked = previousIndex < trackedBullets.size()
                    ? trackedBullets.get(previousIndex)
                    : trackBullet(turn, bullet);
            if (tracked.flying() && !bullet.isFlying()) {
                Tank victim = bullet.victim();
                explosions.add(new Explosion(
                        tracked.bulletId(),
                        turn,
                        bullet.state(),
                        victim == null ? -1 : victim.index(),
                        (int) Math.round(bullet.getPaintX()),
                        (int) Math.round(bullet.getPaintY()),
                        roundToFraction(bullet.power(), 100)));
                tracked = new TrackedBullet(bullet, tracked.bulletId(), false);
            }
            current.add(tracked);
        }
        trackedBullets = current;
    }

    Chunk drainChunk(int round, int turnCount, List<RobotTimeline> timelines) {
        Chunk chunk = new Chunk(round, turnCount, timelines, bulletStarts, explosions);
        bulletStarts = new ArrayList<>();
        explosions = new ArrayList<>();
        return chunk;
    }

    private TrackedBullet trackBullet(int turn, Bullet bullet) {
        if (!bullet.isFlying()) {
            return new TrackedBullet(bullet, NO_BULLET_ID, true);
        }
        bulletStarts.add(new BulletStart(
                nextId,
                turn,
                bullet.owner().index(),
                roundToFraction(bullet.x(), 10),
                roundToFraction(bullet.y(), 10),
                roundToFraction(bullet.heading(), 10_000),
                roundToFraction(bullet.power(), 1000)));
        return new TrackedBullet(bullet, nextId++, true);
    }

    private static float roundToFraction(double value, float denominator) {
        return Math.round(value * denominator) / denominator;
    }
}
