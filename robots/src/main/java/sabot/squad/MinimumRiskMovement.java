package sabot.squad;

import java.util.Random;
import robocode.AdvancedRobot;
import sabot.movement.Driver;
import sabot.tactics.Tuning;
import sabot.tracking.Field;
import sabot.tracking.Point;

/**
 * Minimum-risk movement: repeatedly drives to the least risky of a few nearby points, at a given distance from an
 * anchor.
 */
final class MinimumRiskMovement {
    private static final double MEAN_MOVE_DISTANCE = Tuning.number("hop", 150, 60, 300);
    private static final double DISTANCE_ERROR_WEIGHT = Tuning.number("obedience", 3, 0.5, 8);
    private static final int CANDIDATE_COUNT = 12;
    private static final double WALL_MARGIN = 40;
    private static final double ARRIVAL_DISTANCE = 30;

    /** An enemy at this distance adds a risk of 1. The risk follows the inverse square of the distance. */
    private static final double ENEMY_RISK_DISTANCE = 250;

    private static final double TEAMMATE_RISK_DISTANCE = 110;

    private final AdvancedRobot robot;
    private final WorldModel world;
    private final Random random;
    private final Driver driver;
    private Point destination = new Point(0, 0);
    private long destinationExpiryTurn;

    MinimumRiskMovement(AdvancedRobot robot, WorldModel world, Random random) {
        this.robot = robot;
        this.world = world;
        this.random = random;
        driver = new Driver(robot);
    }

    /** Moves so as to stay about {@code distance} pixels from {@code anchor}. Call once a turn. */
    void maintainDistance(Point anchor, double distance) {
        Point position = Point.of(robot);
        if (robot.getTime() >= destinationExpiryTurn || position.distanceTo(destination) < ARRIVAL_DISTANCE) {
            selectDestination(position, anchor, distance);
        }
        driver.drive(position.headingTo(destination));
    }

    /** Forces a new destination in the next turn, for example after a robot collision. */
    void discardDestination() {
        destinationExpiryTurn = 0;
    }

    private void selectDestination(Point position, Point anchor, double distance) {
        Field field = Field.of(robot);
        double moveDistance = MEAN_MOVE_DISTANCE * (0.5 + random.nextDouble());
        double firstHeading = 2 * Math.PI * random.nextDouble();
        double minRisk = Double.POSITIVE_INFINITY;
        for (int i = 0; i < CANDIDATE_COUNT; i++) {
            Point candidate = position.moved(firstHeading + 2 * Math.PI * i / CANDIDATE_COUNT, moveDistance);
            double distanceError = Math.abs(candidate.distanceTo(anchor) - distance) / (2 * ENEMY_RISK_DISTANCE);
            double risk = DISTANCE_ERROR_WEIGHT * distanceError + computeRisk(candidate, position);
            if (field.distanceToWall(candidate) >= WALL_MARGIN && risk < minRisk) {
                minRisk = risk;
                destination = candidate;
            }
        }
        destinationExpiryTurn = robot.getTime() + (long) (moveDistance / 6);
    }

    /**
     * Returns the risk of moving from {@code position} to {@code candidate}. A move along an enemy's line of fire has
     * twice the risk of one perpendicular to it.
     */
    private double computeRisk(Point candidate, Point position) {
        double risk = 0;
        double moveDistance = position.distanceTo(candidate);
        for (RobotObservation enemy : world.enemies) {
            double distance = candidate.distanceTo(enemy.position);
            double radialFraction = Math.abs(distance - position.distanceTo(enemy.position)) / moveDistance;
            risk += (1 + radialFraction) * square(ENEMY_RISK_DISTANCE / distance);
        }
        for (RobotObservation teammate : world.teammates) {
            if (!teammate.name.equals(robot.getName())) {
                risk += square(TEAMMATE_RISK_DISTANCE / candidate.distanceTo(teammate.position));
            }
        }
        return risk;
    }

    private static double square(double value) {
        return value * value;
    }
}
