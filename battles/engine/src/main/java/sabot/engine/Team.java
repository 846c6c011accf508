package sabot.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The tanks that share one score. A single tank also has one, with {@link #isDeclaredTeam} false. */
public final class Team {
    private final TankSpec leader;
    private final List<Tank> members = new ArrayList<>();

    Team(TankSpec leader) {
        this.leader = leader;
    }

    public String name() {
        return Objects.requireNonNullElse(leader.teamName(), leader.name());
    }

    public boolean isDeclaredTeam() {
        return leader.teamName() != null;
    }

    public List<Tank> members() {
        return members;
    }

    ContestantScore getContestantScore() {
        Score sum = Score.ZERO;
        long turnsAlive = 0;
        for (Tank member : members) {
            sum = sum.plus(member.statistics.getTotalScore());
            turnsAlive += member.statistics.getTurnsAlive();
        }
        return new ContestantScore(name(), sum, turnsAlive);
    }

    boolean isAlive() {
        return members.stream().anyMatch(Tank::isAlive);
    }

    /** Returns whether a member other than a sentry is alive. */
    boolean hasActiveMember() {
        return members.stream()
                .anyMatch(member -> member.isAlive() && !member.spec().sentry());
    }

    void deliverMessagesOf(Tank sender) {
        if (!isDeclaredTeam()) {
            return;
        }
        for (TeamMessage message : sender.commands.messages) {
            for (Tank member : members) {
                if (member.isAlive() && member.isListening() && message.isAddressedTo(member, sender)) {
                    member.getMessages().add(message);
                }
            }
        }
    }

    /** Returns {@code share} of all the damage that this team dealt to {@code victim} in the current round. */
    double computeKillBonus(Tank victim, double share) {
        double bonus = 0;
        for (Tank member : members) {
            bonus += member.statistics.getDamageTo(victim) * share;
        }
        return bonus;
    }
}
