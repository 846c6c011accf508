package sabot.host.recording;

import java.util.List;
import robocode.BattleResults;

/** Converts a contestant's results to a table row of the integers that classic reports. */
public final class ResultRows {
    public static final List<String> COLUMNS = List.of(
            "name",
            "score",
            "survival",
            "lastSurvivorBonus",
            "bulletDamage",
            "bulletBonus",
            "ramDamage",
            "ramBonus",
            "firsts",
            "seconds",
            "thirds");

    private ResultRows() {}

    public static List<Object> of(BattleResults results) {
        return List.of(
                results.getTeamLeaderName(),
                results.getScore(),
                results.getSurvival(),
                results.getLastSurvivorBonus(),
                results.getBulletDamage(),
                results.getBulletDamageBonus(),
                results.getRamDamage(),
                results.getRamDamageBonus(),
                results.getFirsts(),
                results.getSeconds(),
                results.getThirds());
    }
}
