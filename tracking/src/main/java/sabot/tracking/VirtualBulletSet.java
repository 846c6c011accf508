package sabot.tracking;

import robocode.Rules;
import robocode.util.Utils;

/** One virtual bullet for each predictor, fired together with a real bullet. */
final class VirtualBulletSet {
    final Enemy target;
    final double power;
    final long firingTurn;

    private final Point origin;
    private final HitRates hitRates;
    private final double[] headingsRadians;

    VirtualBulletSet(Enemy target, double power, Point origin, long firingTurn, Field field, HitRates hitRates) {
        this.target = target;
        this.power = power;
        this.origin = origin;
        this.firingTurn = firingTurn;
        this.hitRates = hitRates;
        headingsRadians = new double[hitRates.getPredictorCount()];
        for (int i = 0; i < headingsRadians.length; i++) {
            Course course = hitRates.getPredictor(i).predict(target, field);
            headingsRadians[i] = origin.headingTo(course.intercept(origin, firingTurn, Rules.getBulletSpeed(power)));
        }
    }

    double getBestHeadingRadians() {
        return headingsRadians[hitRates.findBestIndex(target.name())];
    }

    /**
     * Scores the predictors if the bullets have reached the target. Returns whether they have, or the target is dead.
     */
    boolean scoreIfArrived() {
        Sighting sighting = target.latest();
        double distance = origin.distanceTo(sighting.position);
        double speed = Rules.getBulletSpeed(power);
        double overshoot = (sighting.turn - firingTurn + 1) * speed - distance;
        if (overshoot < 0) {
            return !target.isAlive();
        }
        // A later sighting does not show where the target was when the bullets passed.
        if (overshoot <= 2 * speed) {
            double heading = origin.headingTo(sighting.position);
            double halfWidth = Math.atan(Field.TANK_HALF_SIZE / distance);
            for (int i = 0; i < headingsRadians.length; i++) {
                double error = Utils.normalRelativeAngle(headingsRadians[i] - heading);
                hitRates.recordResult(target.name(), i, Math.abs(error) <= halfWidth);
            }
        }
        return true;
    }
}
