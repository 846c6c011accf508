package sabot.lookahead;

/** The robot's movement until the next bullet has passed. */
public enum Manoeuvre {
    CLOCKWISE(1),
    ANTICLOCKWISE(-1),
    BRAKE(0);

    final int direction;

    Manoeuvre(int direction) {
        this.direction = direction;
    }
}
