package sabot.arena.store;

import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.host.SavedData;
import sabot.sandbox.archive.RobotRef;

/** Computes the content-addressed keys of the store. No key depends on the location of a robot's files. */
public final class StoreKeys {
    /** The length of the key prefix that commands print and accept. */
    public static final int SHORT_LENGTH = 10;

    private StoreKeys() {}

    /**
     * Returns the build key, which is equal for entrants with equal names and code. Entrants with tuned values share a
     * key that differs from the untuned build's.
     */
    public static String ofEntrant(Entrant entrant) {
        KeyHasher hasher = new KeyHasher().add(entrant.name()).add(entrant.team());
        for (RobotConfig member : entrant.members()) {
            RobotRef robot = member.robot();
            hasher.add(robot.name()).add(robot.className()).add(robot.contentHash());
            hasher.add(robot.createsDataFiles()).add(robot.nesting().size());
            robot.nesting().forEach(hasher::add);
        }
        if (entrant.hasTunedValues()) {
            hasher.add("tuned");
        }
        return hasher.toKey();
    }

    /** Returns the prefix of {@code key} that commands show. */
    public static String shorten(String key) {
        return key.substring(0, SHORT_LENGTH);
    }

    /** Trusted code can read any file, so its battles get random keys and are never reused. */
    static String ofBattle(BattleRequest request, League league) {
        BattlePlan plan = request.plan();
        KeyHasher hasher =
                new KeyHasher().add(ofLeague(league)).add(plan.seed()).add(ofData(plan.data()));
        for (int side = 0; side < plan.entrants().size(); side++) {
            Entrant entrant = plan.entrants().get(side);
            hasher.add(ofEntrant(entrant)).add(request.labels().get(side));
            entrant.members()
                    .forEach(member -> hasher.add(member.dataKey())
                            .add(member.tunedValues().format()));
        }
        if (league.trusted()) {
            hasher.add(UUID.randomUUID().toString());
        }
        return hasher.toKey();
    }

    static String ofLeague(League league) {
        BattleSettings settings = league.settings();
        return new KeyHasher()
                .add(league.sideCount())
                .add(settings.width())
                .add(settings.height())
                .add(settings.rounds())
                .add(Double.doubleToLongBits(settings.gunCoolingRate()))
                .add(settings.inactivityTurns())
                .add(settings.sentryBorder())
                .add(settings.hideEnemyNames())
                .add(LeagueTable.formatPositions(league.positions()))
                .add(league.budget())
                .add(league.keepsData())
                .add(league.tuning())
                .add(league.trusted())
                .add(league.behaviourVersion())
                .toKey();
    }

    static String ofData(Map<String, SavedData> data) {
        KeyHasher hasher = new KeyHasher();
        new TreeMap<>(data)
                .forEach((dataKey, saved) -> new TreeMap<>(saved.files())
                        .forEach(
                                (path, content) -> hasher.add(dataKey).add(path).add(content)));
        return hasher.toKey();
    }
}
