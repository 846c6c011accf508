package sabot.squad;

import sabot.tracking.Point;

/** A task that the commander can assign to a unit. */
final class Task {
    enum Kind {
        ATTACK,
        TAKE_FREE_ZONE,
        TAKE_HELD_ZONE,
        PROTECT_ZONE,
        PROTECT_TEAMMATE
    }

    final Kind kind;

    /** The name of the robot that the task refers to; empty for a zone. */
    final String subject;

    final Point location;

    Task(Kind kind, String subject, Point location) {
        this.kind = kind;
        this.subject = subject;
        this.location = location;
    }
}
