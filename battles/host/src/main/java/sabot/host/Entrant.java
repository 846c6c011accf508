package sabot.host;

import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import sabot.sandbox.archive.RobotRef;

/**
 * A robot or a team that enters a battle, and gets one row of its results. Immutable.
 *
 * @param name the name in the results; the battle numbers repeated names
 * @param team whether the members form a team
 * @param members the robots; the first member of a team is its leader
 */
public record Entrant(String name, boolean team, List<RobotConfig> members) implements Serializable {
    public Entrant {
        members = List.copyOf(members);
    }

    /** Creates a sandboxed entrant of one robot. */
    public static Entrant of(RobotRef robot) {
        return new Entrant(robot.name(), false, List.of(RobotConfig.of(robot)));
    }

    /** Returns a copy whose members run with no allow-list, file quota or instruction budget. */
    public Entrant trusted() {
        return mapMembers(member -> member.withTrusted(true));
    }

    /** Returns whether any member is trusted. */
    public boolean isTrusted() {
        return members.stream().anyMatch(RobotConfig::trusted);
    }

    /** Returns a copy in which {@code mapper} has replaced each member. */
    public Entrant mapMembers(UnaryOperator<RobotConfig> mapper) {
        return new Entrant(name, team, members.stream().map(mapper).toList());
    }

    /** Returns whether any member has {@link RobotConfig#tunedValues}. */
    public boolean hasTunedValues() {
        return members.stream().anyMatch(member -> !member.tunedValues().isEmpty());
    }
}
