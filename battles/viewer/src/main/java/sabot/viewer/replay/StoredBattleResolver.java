package sabot.viewer.replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import sabot.arena.store.RoundedScore;
import sabot.arena.store.StoredBattle;
import sabot.engine.BadInputException;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;
import sabot.host.recording.BattleExecutor;
import sabot.host.recording.BattleSeries;
import sabot.host.recording.CompositeRecordingSink;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;
import sabot.viewer.HtmlOutputFile;

/**
 * Locates the robots of a stored battle so that it can run again, and lists how the new run differs from the stored
 * one.
 */
public final class StoredBattleResolver {
    private final StoredBattle storedBattle;
    private final Catalog catalog;
    private final Set<String> differences = new LinkedHashSet<>();
    private final List<Entrant> entrants;

    /** {@code behaviourVersion} is the behaviour version of the running engine. */
    public StoredBattleResolver(StoredBattle storedBattle, Catalog catalog, String behaviourVersion) {
        this.storedBattle = storedBattle;
        this.catalog = catalog;
        if (!behaviourVersion.equals(storedBattle.league().behaviourVersion())) {
            differences.add("the engine's behaviour has changed since this battle was played");
        }
        // Anyone can edit a store, so a stored trust flag must not disable the sandbox.
        Iterator<String> robotLabels = storedBattle.request().getRobotLabels().iterator();
        entrants = storedBattle.getPlan().entrants().stream()
                .map(entrant ->
                        entrant.mapMembers(member -> member.withRobot(locateRobot(member.robot(), robotLabels.next()))
                                .withTrusted(false)))
                .toList();
    }

    /** Returns the entrants with their current files, all sandboxed. */
    public List<Entrant> getEntrants() {
        return entrants;
    }

    /**
     * Returns the stored plan with {@code selectedEntrants}: those of {@link #getEntrants}, of which the user may trust
     * some.
     */
    public BattlePlan createPlan(List<Entrant> selectedEntrants) {
        BattlePlan original = storedBattle.getPlan();
        for (int i = 0; i < selectedEntrants.size(); i++) {
            if (original.entrants().get(i).isTrusted()
                    && !selectedEntrants.get(i).isTrusted()) {
                differences.add(storedBattle.request().labels().get(i)
                        + " was trusted then and runs in the sandbox now; see --trust");
            }
        }
        return new BattlePlan(
                original.settings(),
                selectedEntrants,
                original.positions(),
                original.seed(),
                original.budget(),
                original.data());
    }

    /**
     * Plays {@code plan} and writes its replay, which shows the stored labels and any differences.
     *
     * @param plan the result of {@link #createPlan}
     * @param recordings further recordings of the same run, to which the replay is added
     * @param paintRecorded whether robots receive paint events, which can change their behaviour
     * @param differenceListener receives each message of {@link #listDifferences}
     * @throws BadInputException if the battle exceeds {@link ReplaySink#MAX_ROBOT_ROUNDS}
     */
    public void writeReplay(
            BattlePlan plan,
            BattleExecutor executor,
            CompositeRecordingSink recordings,
            HtmlOutputFile file,
            boolean paintRecorded,
            Consumer<String> differenceListener)
            throws IOException {
        BattleSeries series = new BattleSeries(plan, 1, null);
        recordings.add(new ReplaySink(
                series, file, paintRecorded, storedBattle.request().labels(), this::listDifferences));
        series.play(
                executor, recordings, battle -> listDifferences(battle.result()).forEach(differenceListener));
    }

    /** Returns one message for each difference between the stored battle and {@code result}. */
    public List<String> listDifferences(BattleResult result) {
        List<String> lines = new ArrayList<>(differences);
        List<RoundedScore> scores =
                result.standings().stream().map(RoundedScore::of).toList();
        if (!scores.equals(storedBattle.outcome().sides())
                || result.turns() != storedBattle.outcome().turns()) {
            lines.add("this is not the battle that was stored: the scores were "
                    + formatScores(storedBattle.outcome().sides()) + " and are now " + formatScores(scores));
        }
        return lines;
    }

    private static String formatScores(List<RoundedScore> sides) {
        return sides.stream().map(side -> Integer.toString(side.score())).collect(Collectors.joining(" : "));
    }

    /** Prefers a robot with the stored content hash, at any location, to a changed robot at the stored location. */
    private RobotRef locateRobot(RobotRef original, String label) {
        Optional<RobotRef> robotAtStoredLocation = findAtStoredLocation(original);
        if (robotAtStoredLocation.filter(original::equals).isPresent()) {
            return original;
        }
        Optional<RobotRef> catalogRobot = catalog.findRobot(original.name())
                .filter(listing -> !listing.team())
                .map(listing ->
                        catalog.createEntrant(listing).members().getFirst().robot());
        if (catalogRobot.isPresent() && catalogRobot.get().contentHash().equals(original.contentHash())) {
            return catalogRobot.get();
        }
        differences.add(label + " has changed since this battle was played");
        return robotAtStoredLocation
                .or(() -> catalogRobot)
                .orElseThrow(() -> new BadInputException(
                        label + " is no longer in " + original.location() + "; give its location with --robots"));
    }

    private static Optional<RobotRef> findAtStoredLocation(RobotRef original) {
        try {
            RobotArchive archive =
                    RobotArchive.open(Path.of(original.location()), original.nesting(), original.className());
            return Optional.of(new RobotRef(
                            original.name(),
                            original.className(),
                            original.location(),
                            original.nesting(),
                            archive.computeContentHash(),
                            original.createsDataFiles()))
                    .filter(_ ->
                            archive.getPaths().contains(original.className().replace('.', '/') + ".class"));
        } catch (BadInputException notFound) {
            return Optional.empty();
        }
    }
}
