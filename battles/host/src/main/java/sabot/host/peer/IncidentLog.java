package sabot.host.peer;

import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import sabot.engine.Battle;
import sabot.engine.Tank;
import sabot.host.incident.Incident;
import sabot.host.incident.Incident.Kind;

/** Records the first occurrence and the count of each kind of incident for one robot. */
final class IncidentLog {
    private static final int MAX_DETAIL_LENGTH = 400;

    private final Battle battle;
    private final Tank tank;
    private final Map<Kind, Incident> incidents = new EnumMap<>(Kind.class);

    IncidentLog(Battle battle, Tank tank) {
        this.battle = battle;
        this.tank = tank;
    }

    void add(Kind kind, Supplier<String> detail, long count) {
        Incident first = incidents.get(kind);
        incidents.put(
                kind,
                first == null
                        ? new Incident(
                                tank.index(),
                                tank.name(),
                                kind,
                                truncateToOneLine(detail.get()),
                                Math.max(0, battle.round()),
                                count)
                        : new Incident(
                                tank.index(), tank.name(), kind, first.detail(), first.round(), first.count() + count));
    }

    Collection<Incident> getIncidents() {
        return incidents.values();
    }

    private static String truncateToOneLine(String text) {
        return text.substring(0, Math.min(text.length(), MAX_DETAIL_LENGTH)).replaceAll("\\R+", " ");
    }
}
