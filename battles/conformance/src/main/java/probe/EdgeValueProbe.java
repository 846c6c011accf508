package probe;

/** Passes NaN, infinities, signed zeros, and negative, tiny and huge numbers to the robot API. */
public class EdgeValueProbe extends Probe {
    private static final double[] EDGE_VALUES = {
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        0,
        -0.0,
        -1,
        1e-9,
        -1e-300,
        1e18,
        -Double.MAX_VALUE
    };

    @Override
    void runIteration() {
        double edgeValue = EDGE_VALUES[observations.nextInt(EDGE_VALUES.length)];
        switch (observations.nextInt(24)) {
            case 0 -> setAhead(edgeValue);
            case 1 -> setTurnRight(edgeValue);
            case 2 -> setTurnGunLeftRadians(edgeValue);
            case 3 -> setTurnRadarRight(edgeValue);
            case 4, 5 -> observations.record(setFireBullet(edgeValue));
            case 6 -> setMaxVelocity(edgeValue);
            case 7 -> setMaxTurnRate(edgeValue);
            case 8 -> observations.record(setFireBullet(1), setFireBullet(2), getEnergy(), getGunHeat());
            case 9 -> turnGunRight(edgeValue % 2);
            case 10 -> fire(edgeValue);
            default -> setRandomCommand();
        }
        recordState();
        execute();
    }
}
