package sabot.squad;

import sabot.tracking.Point;

/** The last known state of a teammate or enemy. */
final class RobotObservation {
    final String name;
    final Point position;
    final double energy;
    final long turn;

    RobotObservation(String name, Point position, double energy, long turn) {
        this.name = name;
        this.position = position;
        this.energy = energy;
        this.turn = turn;
    }
}
