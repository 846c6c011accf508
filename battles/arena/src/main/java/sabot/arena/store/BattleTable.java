package sabot.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.ParameterValues;
import sabot.host.RobotConfig;
import sabot.host.incident.Incident;

/** Reads and writes the {@code battles}, {@code sides} and {@code incidents} tables. */
final class BattleTable {
    private final Database database;
    private final LeagueTable leagues;
    private final EntrantTable entrants;
    private final SavedFileTable savedFiles;

    BattleTable(Database database, LeagueTable leagues, EntrantTable entrants) {
        this.database = database;
        this.leagues = leagues;
        this.entrants = entrants;
        this.savedFiles = new SavedFileTable(database);
    }

    long[] getOrInsertEntrantIds(BattleRequest request) {
        return IntStream.range(0, request.labels().size())
                .mapToLong(side -> entrants.getOrInsertId(
                        request.plan().entrants().get(side), request.labels().get(side)))
                .toArray();
    }

    /** Does nothing if another process has already stored this battle. */
    void add(KeyedPlan keyedPlan, Outcome outcome) {
        BattlePlan plan = keyedPlan.getPlan();
        long leagueId = leagues.getOrInsertId(keyedPlan.league());
        long[] entrantIds = getOrInsertEntrantIds(keyedPlan.request());
        database.runInTransaction(() -> {
            if (findOutcome(keyedPlan)
                    .filter(storedOutcome -> !storedOutcome.isReproducible())
                    .isPresent()) {
                remove(keyedPlan.key());
            }
            List<Long> insertedIds = database.queryList(
                    """
                    INSERT INTO battles (key, league, seed, turns, instructions, data_before, data_after)
                    VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id
                    """,
                    row -> row.getLong(1),
                    keyedPlan.key(),
                    leagueId,
                    plan.seed(),
                    outcome.turns(),
                    outcome.instructionCount(),
                    savedFiles.add(plan.data()),
                    savedFiles.add(outcome.data()));
            for (long battleId : insertedIds) {
                for (int side = 0; side < entrantIds.length; side++) {
                    addSide(
                            battleId,
                            side,
                            entrantIds[side],
                            plan.entrants().get(side),
                            outcome.sides().get(side));
                }
                addIncidents(battleId, outcome.incidents());
            }
        });
    }

    private void remove(String key) {
        database.update("DELETE FROM incidents WHERE battle = (SELECT id FROM battles WHERE key = ?)", key);
        database.update("DELETE FROM sides WHERE battle = (SELECT id FROM battles WHERE key = ?)", key);
        database.update("DELETE FROM battles WHERE key = ?", key);
    }

    private void addSide(long battleId, int position, long entrantId, Entrant entrant, RoundedScore points) {
        boolean hasDefaultDataKeys = entrant.members().stream()
                .allMatch(member -> member.dataKey().equals(member.robot().className()));
        List<String> dataKeys =
                entrant.members().stream().map(RobotConfig::dataKey).toList();
        database.update(
                "INSERT INTO sides VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                battleId,
                position,
                entrantId,
                points.score(),
                points.survival(),
                points.lastSurvivorBonus(),
                points.bulletDamage(),
                points.bulletBonus(),
                points.ramDamage(),
                points.ramBonus(),
                points.firsts(),
                points.seconds(),
                points.thirds(),
                points.turnsAlive(),
                entrant.isTrusted(),
                hasDefaultDataKeys ? null : String.join("\n", dataKeys),
                entrant.hasTunedValues()
                        ? entrant.members().stream()
                                .map(member -> member.tunedValues().format())
                                .collect(Collectors.joining("\n"))
                        : null);
    }

    private void addIncidents(long battleId, List<Incident> incidents) {
        for (int position = 0; position < incidents.size(); position++) {
            Incident incident = incidents.get(position);
            database.update(
                    "INSERT INTO incidents VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    battleId,
                    position,
                    incident.robotIndex(),
                    incident.robotName(),
                    incident.kind().name(),
                    incident.detail(),
                    incident.round(),
                    incident.count());
        }
    }

    Optional<Outcome> findOutcome(KeyedPlan keyedPlan) {
        return database
                .queryList(
                        "SELECT * FROM battles WHERE key = ?",
                        row -> readOutcome(row, keyedPlan.request()),
                        keyedPlan.key())
                .stream()
                .findFirst();
    }

    /** {@code sql} must select all columns of {@code battles}. */
    List<StoredBattle> selectBattles(String sql, @Nullable Object... arguments) {
        DisplayLabels labels = new DisplayLabels(database, entrants);
        return database.queryList(sql, row -> readBattle(row, labels), arguments);
    }

    void visitSides(StoredLeague league, ResultStore.SideVisitor visitor) {
        var sideCounter = new Object() {
            long battleId;
            int sideCount = league.league().sideCount();

            void checkComplete() {
                if (sideCount != league.league().sideCount()) {
                    throw createSideCountError(
                            battleId, sideCount, league.league().sideCount());
                }
            }
        };
        database.forEachRow(
                """
                SELECT b.id, s.entrant, s.score, s.firsts FROM battles b LEFT JOIN sides s ON s.battle = b.id
                WHERE b.league = ? ORDER BY b.id, s.position
                """,
                row -> {
                    long battleId = row.getLong(1);
                    if (battleId != sideCounter.battleId) {
                        sideCounter.checkComplete();
                        sideCounter.battleId = battleId;
                        sideCounter.sideCount = 0;
                    }
                    // A battle without sides has one row of nulls, which are read as 0.
                    long entrantId = row.getLong(2);
                    if (entrantId != 0) {
                        sideCounter.sideCount++;
                        visitor.visit(entrantId, row.getInt(3), row.getInt(4));
                    }
                },
                league.id());
        sideCounter.checkComplete();
    }

    void visitIncidents(StoredLeague league, BiConsumer<String, List<Incident>> visitor) {
        DisplayLabels labels = new DisplayLabels(database, entrants);
        database.forEachRow(
                "SELECT id, key FROM battles WHERE league = ? AND id IN (SELECT battle FROM incidents) ORDER BY id",
                row -> {
                    long battleId = row.getLong("id");
                    List<Long> entrantIds = listEntrantIds(battleId, league.league());
                    List<String> robotLabels = BattleRequest.listRobotLabels(
                            entrantIds.stream().map(entrants::get).toList(),
                            entrantIds.stream()
                                    .map(id -> labels.getLabel(league.id(), id))
                                    .toList());
                    visitor.accept(StoreKeys.shorten(row.getString("key")), readIncidents(battleId, robotLabels));
                },
                league.id());
    }

    private List<Long> listEntrantIds(long battleId, League league) {
        List<Long> ids = database.queryList(
                "SELECT entrant FROM sides WHERE battle = ? ORDER BY position", row -> row.getLong(1), battleId);
        if (ids.size() != league.sideCount()) {
            throw createSideCountError(battleId, ids.size(), league.sideCount());
        }
        return ids;
    }

    private StoreException createSideCountError(long battleId, int actualCount, int expectedCount) {
        String key = database.queryRow(
                "a battle", "SELECT key FROM battles WHERE id = ?", row -> row.getString(1), battleId);
        return database.createCorruptionError(
                "battle " + StoreKeys.shorten(key) + " has " + actualCount + " of its " + expectedCount + " sides");
    }

    private StoredBattle readBattle(ResultSet row, DisplayLabels displayLabels) throws SQLException {
        long battleId = row.getLong("id");
        long leagueId = row.getLong("league");
        League league = leagues.get(leagueId);
        List<String> labels = listEntrantIds(battleId, league).stream()
                .map(id -> displayLabels.getLabel(leagueId, id))
                .toList();
        BattlePlan plan = new BattlePlan(
                league.settings(),
                database.queryList(
                        "SELECT * FROM sides WHERE battle = ? ORDER BY position", this::readEntrant, battleId),
                league.positions(),
                row.getLong("seed"),
                league.budget(),
                savedFiles.get(row.getString("data_before")));
        BattleRequest request = new BattleRequest(plan, labels, league.getPurpose());
        return new StoredBattle(request, league, readOutcome(row, request), row.getString("played_at"));
    }

    /** The columns {@code data_keys} and {@code tuned_values} are null, or have one line per member. */
    private Entrant readEntrant(ResultSet side) throws SQLException {
        Entrant build = entrants.get(side.getLong("entrant"));
        String dataKeys = side.getString("data_keys");
        String tunedValues = side.getString("tuned_values");
        List<RobotConfig> members = new ArrayList<>();
        for (RobotConfig member : build.members()) {
            int index = members.size();
            members.add(new RobotConfig(
                    member.robot(),
                    side.getBoolean("trusted"),
                    dataKeys == null ? member.dataKey() : dataKeys.split("\n", -1)[index],
                    tunedValues == null
                            ? ParameterValues.NONE
                            : ParameterValues.parse(tunedValues.split("\n", -1)[index])));
        }
        return new Entrant(build.name(), build.team(), members);
    }

    private Outcome readOutcome(ResultSet row, BattleRequest request) throws SQLException {
        long battleId = row.getLong("id");
        List<RoundedScore> scores = database.queryList(
                "SELECT * FROM sides WHERE battle = ? ORDER BY position", BattleTable::readScore, battleId);
        if (scores.size() != request.labels().size()) {
            throw createSideCountError(battleId, scores.size(), request.labels().size());
        }
        return new Outcome(
                row.getString("key"),
                scores,
                row.getLong("turns"),
                row.getLong("instructions"),
                readIncidents(battleId, request.getRobotLabels()),
                savedFiles.get(row.getString("data_after")));
    }

    private List<Incident> readIncidents(long battleId, List<String> robotLabels) {
        return database.queryList(
                "SELECT * FROM incidents WHERE battle = ? ORDER BY position",
                row -> BattleRequest.labelIncident(readIncident(row), robotLabels),
                battleId);
    }

    private static RoundedScore readScore(ResultSet row) throws SQLException {
        return new RoundedScore(
                row.getInt("score"),
                row.getInt("survival"),
                row.getInt("last_survivor_bonus"),
                row.getInt("bullet_damage"),
                row.getInt("bullet_bonus"),
                row.getInt("ram_damage"),
                row.getInt("ram_bonus"),
                row.getInt("firsts"),
                row.getInt("seconds"),
                row.getInt("thirds"),
                row.getLong("turns_alive"));
    }

    private static Incident readIncident(ResultSet row) throws SQLException {
        return new Incident(
                row.getInt("robot_index"),
                row.getString("robot_name"),
                Incident.Kind.valueOf(row.getString("kind")),
                row.getString("detail"),
                row.getInt("round"),
                row.getLong("count"));
    }
}
