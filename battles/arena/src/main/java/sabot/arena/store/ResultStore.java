package sabot.arena.store;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;
import sabot.engine.RangeCheck;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.SavedData;
import sabot.host.incident.Incident;

/**
 * Finished battles in a SQLite file. Each battle is written in one transaction under a unique key, so a crash loses
 * none that was added, and any number of processes may share the file. An instance is not thread-safe. Every method
 * throws {@link StoreException} if the file is damaged or the disk is full.
 */
public final class ResultStore implements AutoCloseable {
    /** The store that the commands use by default, relative to the working directory. */
    public static final Path DEFAULT_FILE = Path.of(".sabot", "results.db");

    private static final int MAX_LISTED_BATTLES = 100_000;

    /** Receives one side of one battle. The sides of a battle are visited consecutively, in plan order. */
    public interface SideVisitor {
        /** {@code firsts} is the number of rounds won. */
        void visit(long entrantId, int score, int firsts);
    }

    private final Database database;
    private final LeagueTable leagues;
    private final EntrantTable entrants;
    private final BattleTable battles;
    private final ComparisonTable comparisons;

    private ResultStore(Database database) {
        this.database = database;
        leagues = new LeagueTable(database);
        entrants = new EntrantTable(database);
        battles = new BattleTable(database, leagues, entrants);
        comparisons = new ComparisonTable(database);
    }

    /**
     * Opens {@code file} for writing. It is created if it does not exist, and migrated if it has an older schema.
     *
     * @throws BadInputException if {@code file} is not a store, or is not writable
     */
    public static ResultStore open(Path file) {
        return new ResultStore(StoreFile.openForWriting(file));
    }

    /**
     * Opens {@code file} for reading, which needs no write permission and does not migrate it.
     *
     * @throws BadInputException if {@code file} does not exist, or is not a store
     */
    public static ResultStore openReadOnly(Path file) {
        return new ResultStore(StoreFile.openForReading(file));
    }

    /** Computes the key of {@code request}, and records the current location of its robots for replays. */
    public KeyedPlan createKeyedPlan(BattleRequest request, String behaviourVersion) {
        var _ = battles.getOrInsertEntrantIds(request);
        League league = League.of(request, behaviourVersion);
        return new KeyedPlan(request, league, StoreKeys.ofBattle(request, league));
    }

    /**
     * Returns the stored outcome. Returns empty if there is none or a robot crashed its worker, because such a crash
     * depends on the heap size and timing.
     */
    public Optional<Outcome> findOutcome(KeyedPlan keyedPlan) {
        return battles.findOutcome(keyedPlan).filter(Outcome::isReproducible);
    }

    /**
     * Stores {@code result}, and returns it as an outcome.
     *
     * @throws IllegalArgumentException if the battle was aborted
     */
    public Outcome addResult(KeyedPlan keyedPlan, BattleResult result) {
        if (result.aborted()) {
            throw new IllegalArgumentException("an aborted battle cannot be stored");
        }
        Map<String, SavedData> data = new HashMap<>();
        if (keyedPlan.league().keepsData()) {
            data.putAll(keyedPlan.getPlan().data());
            data.putAll(result.data());
            data.values().removeIf(saved -> saved.files().isEmpty());
        }
        Outcome outcome = new Outcome(
                keyedPlan.key(),
                result.standings().stream().map(RoundedScore::of).toList(),
                result.turns(),
                result.instructionCount(),
                result.incidents().stream()
                        .map(keyedPlan.request()::labelIncident)
                        .toList(),
                Map.copyOf(data));
        battles.add(keyedPlan, outcome);
        return outcome;
    }

    /** Stores the result of comparing {@code a} with {@code b}, and replaces any result with the same {@code key}. */
    public void putComparison(String key, Entrant a, Entrant b, StoredComparison comparison) {
        comparisons.put(key, entrants.getOrInsertId(a, a.name()), entrants.getOrInsertId(b, b.name()), comparison);
    }

    /** Returns the finished comparisons, oldest first. */
    public List<StoredComparison> listComparisons() {
        return comparisons.listAll();
    }

    /**
     * Returns the battle whose key starts with {@code id}, ignoring case.
     *
     * @throws BadInputException unless exactly one battle matches
     */
    public StoredBattle getBattle(String id) {
        String keyPrefix = id.strip().toLowerCase(Locale.ROOT);
        List<StoredBattle> matches = battles.selectBattles(
                "SELECT * FROM battles WHERE key >= ? AND key < ? LIMIT 2", keyPrefix, keyPrefix + "~");
        if (matches.isEmpty()) {
            throw new BadInputException("no stored battle has the id " + id + "; sabot results list shows the ids");
        }
        if (matches.size() > 1) {
            throw new BadInputException("the id " + id + " matches more than one battle, such as "
                    + matches.get(0).outcome().key() + " and "
                    + matches.get(1).outcome().key());
        }
        return matches.getFirst();
    }

    /**
     * Returns the battles of the entries whose label contains {@code labelPart}, ignoring case, newest first.
     *
     * @param limit the maximum number of battles, from 1 to 100,000
     */
    public List<StoredBattle> findLatestBattles(String labelPart, int limit) {
        RangeCheck.requireRange("the number of listed battles", limit, 1, MAX_LISTED_BATTLES);
        return battles.selectBattles("""
                SELECT * FROM battles WHERE (SELECT sides FROM leagues WHERE id = league) IS NOT 1 AND EXISTS (
                    SELECT 1 FROM sides WHERE battle = battles.id
                    AND entrant IN (SELECT id FROM entrants WHERE instr(lower(label), lower(?))))
                ORDER BY id DESC LIMIT ?
                """, labelPart, limit);
    }

    /** Returns the leagues by descending number of battles, except those of single-entrant battles. */
    public List<StoredLeague> listLeagues() {
        return leagues.listWithBattles();
    }

    /**
     * Returns the league with {@code id}. If {@code id} is null, returns the largest league that is neither trusted nor
     * tuning, and prefers those with {@code behaviourVersion}.
     *
     * @throws BadInputException if there is no such league
     */
    public StoredLeague getLeague(@Nullable Long id, String behaviourVersion) {
        return listLeagues().stream()
                .filter(stored -> id == null
                        ? !stored.league().trusted() && !stored.league().tuning()
                        : stored.id() == id)
                .sorted(Comparator.comparing(
                        stored -> !stored.league().behaviourVersion().equals(behaviourVersion)))
                .findFirst()
                .orElseThrow(() -> new BadInputException((id == null
                                ? "the store has no sandboxed battles other than tuning battles"
                                : "the store has no league " + id)
                        + "; sabot results leagues lists its leagues"));
    }

    /** Returns the robot or team of an id from {@link #visitSides}, sandboxed and at its last known location. */
    public Entrant getEntrant(long entrantId) {
        return entrants.get(entrantId);
    }

    /** Returns the label of each of the distinct {@code entrantIds}. Builds with equal labels get a suffix. */
    public List<String> getLabels(List<Long> entrantIds) {
        return new DisplayLabels(database, entrants).getLabels(entrantIds);
    }

    /** Visits each side of each battle of {@code league}, oldest battle first. */
    public void visitSides(StoredLeague league, SideVisitor visitor) {
        battles.visitSides(league, visitor);
    }

    /** Visits the id of each battle of {@code league}, in the order of {@link #visitSides}. */
    public void visitBattleIds(StoredLeague league, Consumer<String> visitor) {
        database.forEachRow(
                "SELECT key FROM battles WHERE league = ? ORDER BY id",
                row -> visitor.accept(StoreKeys.shorten(row.getString(1))),
                league.id());
    }

    /** Visits the id and the labelled incidents of each battle of {@code league} that has any. */
    public void visitIncidents(StoredLeague league, BiConsumer<String, List<Incident>> visitor) {
        battles.visitIncidents(league, visitor);
    }

    /** Runs {@link #query} on the view {@code results}, after checking that it has every side of every battle. */
    public void export(Consumer<List<String>> columnNameConsumer, Consumer<List<@Nullable Object>> rowConsumer) {
        long missingCount = database.queryLong("""
                SELECT (SELECT total(coalesce(l.sides, 1)) FROM battles b LEFT JOIN leagues l ON l.id = b.league
                        WHERE l.sides IS NOT 1) - (SELECT count(*) FROM results)
                """);
        if (missingCount != 0) {
            throw database.createCorruptionError("the view results lacks " + missingCount + " sides");
        }
        query("SELECT * FROM results", columnNameConsumer, rowConsumer);
    }

    /**
     * Runs one SELECT statement, and passes on its column names and then each row. A blob becomes a hexadecimal string.
     *
     * @throws BadInputException if {@code sql} is invalid, or is not a SELECT statement
     */
    public void query(
            String sql, Consumer<List<String>> columnNameConsumer, Consumer<List<@Nullable Object>> rowConsumer) {
        UserQuery.run(database, sql, columnNameConsumer, rowConsumer);
    }

    @Override
    public void close() {
        database.close();
    }
}
