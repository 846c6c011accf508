package sabot.arena.store;

import java.util.ArrayList;
import java.util.List;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.host.incident.Incident;

/**
 * A plan with the labels and purpose that the store and reports use. Labels do not affect the battle. Immutable.
 *
 * @param labels the label of each entrant, in plan order; two entrants with equal code and different labels are
 *     different entries
 */
public record BattleRequest(BattlePlan plan, List<String> labels, Purpose purpose) {
    /** The reason why a battle is played. */
    public enum Purpose {
        /** Measures the entrants, and discards their saved data. */
        MEASUREMENT,
        /** Measures the entrants, and stores their saved data for the next season. */
        MEASUREMENT_WITH_KEPT_DATA,
        /** Tests whether a single entrant can start. */
        STARTUP_CHECK,
        /** Evaluates a candidate of the tuner. */
        CANDIDATE_EVALUATION;

        /** Returns whether the battle belongs in the report of the command that requested it. */
        public boolean isMeasured() {
            return this == MEASUREMENT || this == MEASUREMENT_WITH_KEPT_DATA;
        }
    }

    public BattleRequest {
        labels = List.copyOf(labels);
        if (labels.size() != plan.entrants().size()) {
            throw new IllegalArgumentException(
                    labels.size() + " labels for " + plan.entrants().size() + " entrants");
        }
    }

    /** Creates a request in which each label is the entrant's name. */
    public static BattleRequest of(BattlePlan plan, Purpose purpose) {
        return new BattleRequest(
                plan, plan.entrants().stream().map(Entrant::name).toList(), purpose);
    }

    /** Returns a copy in which the entrant at index {@code side} has {@code label}. */
    public BattleRequest withLabel(int side, String label) {
        List<String> newLabels = new ArrayList<>(labels);
        newLabels.set(side, label);
        return new BattleRequest(plan, newLabels, purpose);
    }

    /** Returns each robot's label by tank index: its entry's label, or "NAME of LABEL" for a team member. */
    public List<String> getRobotLabels() {
        return listRobotLabels(plan.entrants(), labels);
    }

    /** Returns {@code incident} with the robot's label as its name. */
    public Incident labelIncident(Incident incident) {
        return labelIncident(incident, getRobotLabels());
    }

    static Incident labelIncident(Incident incident, List<String> robotLabels) {
        return new Incident(
                incident.robotIndex(),
                robotLabels.get(incident.robotIndex()),
                incident.kind(),
                incident.detail(),
                incident.round(),
                incident.count());
    }

    static List<String> listRobotLabels(List<Entrant> entrants, List<String> labels) {
        List<String> robotLabels = new ArrayList<>();
        for (int side = 0; side < entrants.size(); side++) {
            Entrant entrant = entrants.get(side);
            for (RobotConfig member : entrant.members()) {
                robotLabels.add((entrant.team() ? member.robot().name() + " of " : "") + labels.get(side));
            }
        }
        return robotLabels;
    }
}
