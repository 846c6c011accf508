package sabot.arena;

import sabot.host.incident.Incident;

/**
 * All incidents of one kind that one robot had in a set of battles.
 *
 * @param example one of those incidents, with the robot's label as its name
 * @param battleId the id of the battle of {@code example}
 * @param battleCount the number of battles with such an incident
 */
public record IncidentSummary(Incident example, String battleId, int battleCount) {
    /** Returns a one-line description. It may contain robot text, so sanitize it for a terminal. */
    public String describe() {
        return "in " + battleCount + (battleCount == 1 ? " battle" : " battles") + ", such as " + battleId + ": "
                + example.describe();
    }

    /** Keeps the example with the lowest battle id, so that the result does not depend on the completion order. */
    IncidentSummary merge(IncidentSummary other) {
        IncidentSummary retained = battleId.compareTo(other.battleId) <= 0 ? this : other;
        return new IncidentSummary(retained.example, retained.battleId, battleCount + other.battleCount);
    }
}
