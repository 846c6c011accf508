package sabot.engine;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Chooses the positions at which tanks start a round. */
final class StartPositionGenerator {
    private static final int MAX_ATTEMPTS = 1000;

    private record Pose(double x, double y, double heading) {}

    private final BattleSettings settings;
    private final Random random;
    private final List<Pose> fixedPoses = new ArrayList<>();

    StartPositionGenerator(BattleSettings settings, List<StartPosition> positions, Random random) {
        this.settings = settings;
        this.random = random;
        for (StartPosition position : positions) {
            Pose randomPose = generatePoseInField(random.nextDouble(), random.nextDouble(), 0);
            fixedPoses.add(new Pose(
                    requireNonNullElse(position.x(), randomPose.x),
                    requireNonNullElse(position.y(), randomPose.y),
                    requireNonNullElse(position.headingRadians(), randomPose.heading)));
        }
    }

    /** As in classic, a tank that is not yet placed still blocks the position at which it ended the last round. */
    void placeTank(Tank tank, Tank[] tanks, boolean sentriesAlive) {
        boolean placed = tank.index() < fixedPoses.size() && tryPlace(fixedPoses.get(tank.index()), tank, tanks);
        for (int attempt = 0; attempt < MAX_ATTEMPTS && !placed; attempt++) {
            double xFraction = random.nextDouble();
            double yFraction = random.nextDouble();
            Pose pose = tank.spec().sentry()
                    ? generatePoseInBorder(xFraction, yFraction)
                    : generatePoseInField(xFraction, yFraction, sentriesAlive ? settings.sentryBorder() : 0);
            placed = tryPlace(pose, tank, tanks);
        }
    }

    private Pose generatePoseInField(double xFraction, double yFraction, int border) {
        int margin = border + Tank.SIZE;
        return new Pose(
                margin + xFraction * (settings.width() - 2 * margin),
                margin + yFraction * (settings.height() - 2 * margin),
                generateHeading());
    }

    private Pose generatePoseInBorder(double xFraction, double yFraction) {
        double width = settings.width() - Tank.SIZE;
        double height = settings.height() - Tank.SIZE;
        boolean topOrBottom = random.nextDouble() <= (double) settings.width() / (settings.width() + settings.height());
        return new Pose(
                Tank.HALF_SIZE + (topOrBottom ? xFraction * width : mapToBorderStrip(xFraction, width)),
                Tank.HALF_SIZE + (topOrBottom ? mapToBorderStrip(yFraction, height) : yFraction * height),
                generateHeading());
    }

    private double mapToBorderStrip(double fraction, double length) {
        return ((settings.sentryBorder() - Tank.SIZE) * (fraction * 2 - 1) + length) % length;
    }

    private double generateHeading() {
        return 2 * Math.PI * random.nextDouble();
    }

    private static boolean tryPlace(Pose pose, Tank tank, Tank[] tanks) {
        tank.setPose(pose.x, pose.y, pose.heading);
        for (Tank other : tanks) {
            if (other != tank && RobotCollisions.boxesOverlap(tank, other)) {
                return false;
            }
        }
        return true;
    }
}
