package sabot.arena.analysis;

import java.io.Serializable;

/** Points that were conceded, with the round and turn of the largest single loss among them. */
record PointLoss(double points, double largestLoss, int round, int turn) implements Serializable {
    /** The tank that concedes the points, the tank that scores them, and the situation. */
    record Cause(int robotIndex, int opponentIndex, String situation) implements Serializable {}

    PointLoss plus(PointLoss laterLoss) {
        PointLoss example = laterLoss.largestLoss > largestLoss ? laterLoss : this;
        return new PointLoss(points + laterLoss.points, example.largestLoss, example.round, example.turn);
    }
}
