package sabot.movement;

import sabot.tracking.GuessFactorRange;
import sabot.tracking.Point;
import sabot.tracking.Wave;

/** Computes the shadows of one of this robot's bullets: the guess factors at which it destroys an enemy bullet. */
final class BulletShadowCalculator {
    /** Receives each shadow, with the probability that an enemy bullet within it is destroyed. */
    interface ShadowConsumer {
        void accept(GuessFactorRange shadow, double collisionProbability);
    }

    private final Point origin;
    private final long firingTurn;
    private final double speed;
    private final double sinHeading;
    private final double cosHeading;
    private long endTurn = Long.MAX_VALUE;

    BulletShadowCalculator(Point origin, long firingTurn, double speed, double headingRadians) {
        this.origin = origin;
        this.firingTurn = firingTurn;
        this.speed = speed;
        sinHeading = Math.sin(headingRadians);
        cosHeading = Math.cos(headingRadians);
    }

    /** Records that the bullet was destroyed in {@code turn}. */
    void setEndTurn(long turn) {
        endTurn = turn;
    }

    /**
     * Reports the shadows on {@code wave}. Two bullets whose steps of the same turn cross always collide. Bullets move
     * in random order, so steps of consecutive turns that cross collide with probability 0.5.
     */
    void forEachShadow(Wave wave, ShadowConsumer consumer) {
        double dx = origin.x - wave.origin.x;
        double dy = origin.y - wave.origin.y;
        // Distances along this bullet's path are measured from its origin. It is nearest to the wave's origin at
        // closestApproach, where the two are missDistance apart.
        double closestApproach = -(dx * sinHeading + dy * cosHeading);
        double missDistance = dx * cosHeading - dy * sinHeading;
        for (long turn = Math.max(firingTurn, wave.firingTurn);
                turn < endTurn && (turn - firingTurn) * speed < closestApproach;
                turn++) {
            double stepStartDistance = (turn - firingTurn) * speed;
            if (closestApproach - computeHalfChord(wave.getRadius(turn + 2), missDistance)
                    > stepStartDistance + speed) {
                continue;
            }
            for (int turnOffset = -1; turnOffset <= 1; turnOffset++) {
                double outerHalfChord = computeHalfChord(wave.getRadius(turn + turnOffset + 1), missDistance);
                double innerHalfChord = computeHalfChord(wave.getRadius(turn + turnOffset), missDistance);
                double entryDistance = Math.max(stepStartDistance, closestApproach - outerHalfChord);
                double exitDistance = Math.min(stepStartDistance + speed, closestApproach - innerHalfChord);
                if (entryDistance < exitDistance) {
                    GuessFactorRange shadow = GuessFactorRange.of(
                            wave.toGuessFactor(getPositionAt(entryDistance)),
                            wave.toGuessFactor(getPositionAt(exitDistance)));
                    consumer.accept(shadow, turnOffset == 0 ? 1 : 0.5);
                } else if (turnOffset == -1 && exitDistance < stepStartDistance - speed) {
                    return;
                }
            }
        }
    }

    private Point getPositionAt(double distance) {
        return new Point(origin.x + sinHeading * distance, origin.y + cosHeading * distance);
    }

    private static double computeHalfChord(double radius, double missDistance) {
        return radius <= Math.abs(missDistance) ? 0 : Math.sqrt(radius * radius - missDistance * missDistance);
    }
}
