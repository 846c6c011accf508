package sabot.host.incident;

import java.io.Serializable;

/**
 * A failure of one robot in a battle, to be reported to the user.
 *
 * @param robotIndex the robot's tank index
 * @param robotName the robot's name in the battle
 * @param kind the kind of failure
 * @param detail a description of the first occurrence; may contain robot text, so sanitize it for a terminal
 * @param round the zero-based round of the first occurrence
 * @param count the number of occurrences of this kind for this robot in the battle
 */
public record Incident(int robotIndex, String robotName, Kind kind, String detail, int round, long count)
        implements Serializable {
    public enum Kind {
        HANDLER_THREW("threw an exception in an event handler"),
        CRASHED("threw an exception and lost its energy"),
        SKIPPED_TURNS("skipped turns"),
        STALLED("took no action for too long and lost the round"),
        CANNOT_START("could not start"),
        FORBIDDEN("attempted a forbidden operation and was disabled"),
        BROKE_WORKER("was disqualified");

        private final String phrase;

        Kind(String phrase) {
            this.phrase = phrase;
        }
    }

    /** Returns a one-line description, with the round counted from 1. */
    public String describe() {
        return robotName + " " + kind.phrase + " in round " + (round + 1) + ": " + detail
                + (count > 1 ? " (" + count + " times in all)" : "");
    }
}
