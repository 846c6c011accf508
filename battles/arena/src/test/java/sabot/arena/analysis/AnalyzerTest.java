package sabot.arena.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robocode.Rules;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.ProgressListener;
import sabot.arena.Terms;
import sabot.arena.challenge.Challenge;
import sabot.arena.challenge.Opposition;
import sabot.arena.store.BattleRequest;
import sabot.engine.BattleSettings;
import sabot.engine.ContestantScore;
import sabot.engine.Score;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.HostedBattle;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.CatalogOptions;
import sabot.host.recording.BattleExecutor;
import sabot.host.recording.CompositeRecordingSink;
import sabot.host.recording.DigestRecording;
import sabot.host.recording.RecordingSink;
import sabot.host.worker.ObserverFactory;

class AnalyzerTest {
    /** Counts its own events up to the turn that decides each round, and saves the sums as a debug property. */
    private static final String COUNTER_SOURCE = """
            import robocode.*;
            public class Counter extends AdvancedRobot {
                static int shots, hits, wallHits, rams, hitsTaken;
                double gunHeat = 3;
                long lastTurn = Long.MAX_VALUE;
                public void run() {
                    while (true) {
                        setAhead(400);
                        setTurnRight(getTime() % 50 < 10 ? 10 : 0);
                        setTurnGunRight(20);
                        execute();
                    }
                }
                int count(Event event) { return event.getTime() <= lastTurn ? 1 : 0; }
                public void onRoundEnded(RoundEndedEvent event) { lastTurn = event.getTime(); }
                public void onStatus(StatusEvent event) {
                    shots += event.getStatus().getGunHeat() > gunHeat ? count(event) : 0;
                    gunHeat = event.getStatus().getGunHeat();
                    print();
                }
                public void onScannedRobot(ScannedRobotEvent event) { setFire(3); }
                public void onBulletHit(BulletHitEvent event) { hits += count(event); print(); }
                public void onHitByBullet(HitByBulletEvent event) { hitsTaken += count(event); print(); }
                public void onHitWall(HitWallEvent event) { wallHits += count(event); print(); }
                public void onHitRobot(HitRobotEvent event) { rams += event.isMyFault() ? count(event) : 0; print(); }
                void print() { setDebugProperty("counts", shots + " " + hits + " " + wallHits + " " + rams + " " + hitsTaken); }
            }
            """;

    private static final String BUSY_ROBOT_SOURCE = """
            public class Busy extends robocode.AdvancedRobot {
                static double sum;
                static void runLongLoop() { for (int i = 0; i < 9000; i++) sum += i; }
                static void runShortLoop() { for (int i = 0; i < 3000; i++) sum += i; }
                public void run() {
                    while (true) {
                        runLongLoop();
                        runShortLoop();
                        setDebugProperty("state", getTime() % 4 == 0 ? "Rare" : "Common");
                        setTurnRight(System.nanoTime() % 7);
                        setAhead(50);
                        execute();
                    }
                }
            }
            """;

    private static final List<String> OPPONENTS =
            List.of("sample.RamFire", "sample.SpinBot", "sample.Tracker", "sample.Fire");
    private static final BattleSettings SMALL_FIELD =
            BattleSettings.DEFAULT.withRounds(2).withField(400, 400);
    private static final double TOLERANCE = 1e-6;

    /** The analysis of a battle, and the digest and robot 0's counts from the same run. */
    private record ObservedRun(
            Analysis analysis, List<Shot> shots, List<ReceivedEvent> events, String digest, String counts) {}

    @TempDir
    static Path directory;

    private static final BattleExecutor EXECUTOR = BattleExecutor.createInProcess();

    private static Catalog catalog;

    @BeforeAll
    static void writeRobots() throws IOException {
        Files.writeString(directory.resolve("Counter.java"), COUNTER_SOURCE);
        Files.writeString(directory.resolve("Busy.java"), BUSY_ROBOT_SOURCE);
        catalog =
                new Catalog(List.of(directory), CatalogOptions.DEFAULT.withCacheDirectory(directory.resolve(".cache")));
    }

    private static BattlePlan createPlan(String... names) {
        return BattlePlan.of(SMALL_FIELD, catalog.resolveAll(List.of(names)), 1);
    }

    private static String computeDigestWithoutAnalysis(BattlePlan plan) {
        DigestRecording digest = new DigestRecording();
        EXECUTOR.play(plan, digest);
        return digest.getLastDigest();
    }

    private static ObservedRun analyze(BattlePlan plan, AnalysisOptions options) {
        DigestRecording digest = new DigestRecording();
        CountsRecording counts = new CountsRecording();
        BattleExecutor executor = (playedPlan, recording) -> {
            CompositeRecordingSink recordings = new CompositeRecordingSink();
            List.of(recording, digest, counts).forEach(recordings::add);
            return EXECUTOR.play(playedPlan, recordings);
        };
        try (Analyzer analyzer = new Analyzer(options, 1, () -> executor)) {
            analyzer.addBattle("id", BattleRequest.of(plan, BattleRequest.Purpose.MEASUREMENT));
            ObservedRun run = new ObservedRun(
                    analyzer.analyze(), new ArrayList<>(), new ArrayList<>(), digest.getLastDigest(), counts.text);
            run.analysis.forEachShot((_, shot) -> run.shots.add(shot));
            run.analysis.forEachEvent((_, event) -> run.events.add(event));
            return run;
        }
    }

    @Test
    void totalsEqualTheScoresAndTheRobotsOwnCountsIn200Battles() {
        List<BattlePlan> plans =
                OPPONENTS.stream().map(name -> createPlan("Counter", name)).toList();
        MatchupStatistics totalStatistics = new MatchupStatistics();
        for (int seed = 0; seed < 200; seed++) {
            ObservedRun run = analyze(plans.get(seed % plans.size()).withSeed(seed), AnalysisOptions.DEFAULT);
            Matchup matchup = run.analysis.getMatchups().getFirst();
            MatchupStatistics robotStatistics = matchup.robotStatistics();
            String counts = Stream.of(
                            robotStatistics.getSum(Metric.SHOTS),
                            robotStatistics.getSum(Metric.HITS),
                            robotStatistics.getSum(Metric.WALL_HITS),
                            robotStatistics.getSum(Metric.RAMS),
                            matchup.opponentStatistics().getSum(Metric.HITS))
                    .map(count -> Long.toString(count.longValue()))
                    .collect(Collectors.joining(" "));
            assertEquals(run.counts, counts, "seed " + seed);
            List<ContestantScore> standings =
                    run.analysis.getBattles().getFirst().result().standings();
            assertAgreesWithScore(standings.getFirst().score(), matchup);
            assertAgreesWithScore(standings.getLast().score(), matchup.swapSides());
            assertEquals(standings.getLast().score().total(), sumFindings(run.analysis), TOLERANCE, "seed " + seed);
            totalStatistics.addAll(robotStatistics);
        }
        Stream.of(Metric.HITS, Metric.WALL_HITS, Metric.RAMS)
                .forEach(metric -> assertTrue(totalStatistics.getSum(metric) > 200, metric.name()));
    }

    private static double sumFindings(Analysis analysis) {
        return analysis.getFindings().stream().mapToDouble(Finding::points).sum();
    }

    private static void assertAgreesWithScore(Score score, Matchup matchup) {
        MatchupStatistics statistics = matchup.robotStatistics();
        assertEquals(score.total(), statistics.getSum(Metric.SCORE), TOLERANCE);
        assertEquals(score.total(), sumBins(statistics, Distribution.SCORE_BY_ROUND), TOLERANCE);
        assertEquals(score.bulletDamage(), statistics.getSum(Metric.BULLET_DAMAGE_DEALT), TOLERANCE);
        assertEquals(score.bulletDamage(), matchup.opponentStatistics().getSum(Metric.BULLET_DAMAGE_TAKEN), TOLERANCE);
        assertEquals(score.ramDamage(), statistics.getSum(Metric.RAMS) * Rules.ROBOT_HIT_BONUS, TOLERANCE);
        assertEquals(statistics.getSum(Metric.SHOTS), sumBins(statistics, Distribution.SHOTS_BY_DISTANCE));
        assertEquals(statistics.getSum(Metric.HITS), sumBins(statistics, Distribution.HITS_BY_GUESS_FACTOR));
        assertEquals(
                statistics.getSum(Metric.HITS), sumBins(matchup.opponentStatistics(), Distribution.HITS_TAKEN_BY_CELL));
    }

    private static double sumBins(MatchupStatistics statistics, Distribution distribution) {
        return IntStream.range(0, statistics.getBinCount(distribution))
                .mapToDouble(bin -> statistics.getSum(distribution, bin))
                .sum();
    }

    @Test
    void changesNoDigestAndAttributesEveryHitInMeleesAndTeamBattles() {
        for (BattlePlan plan : List.of(
                createPlan("Counter", "sample.Crazy", "sample.RamFire", "sample.RamFire"),
                createPlan("sampleteam.MyFirstTeam", "sample.SpinBot"))) {
            ObservedRun run = analyze(plan, new AnalysisOptions(0, true, true, true));
            assertEquals(computeDigestWithoutAnalysis(plan), run.digest);
            assertEquals(
                    run.analysis
                            .getBattles()
                            .getFirst()
                            .result()
                            .standings()
                            .getFirst()
                            .score()
                            .bulletDamage(),
                    run.analysis.getMatchups().stream()
                            .mapToDouble(matchup -> matchup.robotStatistics().getSum(Metric.BULLET_DAMAGE_DEALT))
                            .sum(),
                    TOLERANCE);
        }
    }

    @Test
    void profilingChangesNeitherTheClockNorSkippedTurns() {
        for (long budget : List.of(BattlePlan.DEFAULT_BUDGET, 120_000L, 50_000L)) {
            BattlePlan plan = createPlan("Busy", "sample.Tracker").withBudget(budget);
            ObservedRun run = analyze(plan, new AnalysisOptions(0, false, false, true));
            assertEquals(computeDigestWithoutAnalysis(plan), run.digest);
            assertEquals(
                    EXECUTOR.play(plan).instructionCount(),
                    run.analysis.getBattles().getFirst().result().instructionCount());
        }
    }

    @Test
    void measuresWorkByMethodAndTimeByState() {
        Analysis analysis =
                analyze(createPlan("Busy", "sample.Tracker"), new AnalysisOptions(0, false, false, true)).analysis;
        List<MethodProfile> profile = analysis.getProfile();
        assertEquals(
                List.of("Busy.runLongLoop", "Busy.runShortLoop"),
                profile.stream().limit(2).map(MethodProfile::method).toList());
        assertEquals(3, (double) profile.get(0).selfWork() / profile.get(1).selfWork(), 0.3);
        MatchupStatistics statistics = analysis.getMatchups().getFirst().robotStatistics();
        assertEquals(
                1,
                profile.stream().mapToLong(MethodProfile::totalWork).max().orElseThrow()
                        / statistics.getSum(Metric.WORK),
                0.4);
        assertEquals(0.25, statistics.getTurnsByState().get("Rare") / statistics.getSum(Metric.ACTIVE_TURNS), 0.01);
    }

    @Test
    void aShotHitsExactlyIfItsGuessFactorIsInTheHitRange() {
        BattlePlan plan = BattlePlan.of(
                BattleSettings.DEFAULT.withRounds(10),
                catalog.resolveAll(List.of("sample.SpinBot", "sample.Crazy")),
                1);
        List<Shot> shots = analyze(plan, new AnalysisOptions(0, true, false, false)).shots.stream()
                .filter(shot ->
                        shot.outcome() != Shot.ShotOutcome.HIT_BULLET && !Double.isNaN(shot.minHitGuessFactor()))
                .toList();
        assertTrue(shots.stream()
                        .filter(shot -> shot.outcome() == Shot.ShotOutcome.HIT)
                        .count()
                > 50);
        int disagreementCount = 0;
        for (Shot shot : shots) {
            boolean inRange = shot.minHitGuessFactor() - TOLERANCE <= shot.guessFactor()
                    && shot.guessFactor() <= shot.maxHitGuessFactor() + TOLERANCE;
            assertTrue(inRange || shot.outcome() != Shot.ShotOutcome.HIT, shot::toString);
            disagreementCount += inRange && shot.outcome() != Shot.ShotOutcome.HIT ? 1 : 0;
        }
        // A wall can stop a bullet in the turn in which it would reach a tank beside that wall.
        assertTrue(disagreementCount <= shots.size() / 100, disagreementCount + " of " + shots.size());
    }

    @Test
    void eventsAgreeWithTheStatistics() {
        ObservedRun run = analyze(createPlan("Counter", "sample.SpinBot"), new AnalysisOptions(0, false, true, false));
        List<ReceivedEvent> events =
                run.events.stream().filter(event -> event.robotIndex() == 0).toList();
        Map<Integer, Long> lastTurns = events.stream()
                .filter(event -> event.type().equals("RoundEndedEvent"))
                .collect(Collectors.toMap(ReceivedEvent::round, ReceivedEvent::turn));
        Map<String, Long> counts = events.stream()
                .filter(event -> event.turn() <= lastTurns.getOrDefault(event.round(), Long.MAX_VALUE))
                .collect(Collectors.groupingBy(ReceivedEvent::type, Collectors.counting()));
        MatchupStatistics statistics = run.analysis.getMatchups().getFirst().robotStatistics();
        assertEquals(statistics.getSum(Metric.HITS), (double) counts.get("BulletHitEvent"));
        assertEquals(statistics.getSum(Metric.WALL_HITS), (double) counts.get("HitWallEvent"));
        assertEquals(statistics.getSum(Metric.SCANNED_TURNS), (double) counts.get("ScannedRobotEvent"));
        assertEquals(lastTurns.values().stream().mapToLong(turn -> turn + 1).sum(), counts.get("StatusEvent"));
    }

    @Test
    void playsANewBattleOnceAndReplaysAStoredOne() {
        Challenge challenge = new Challenge(
                catalog.resolve("Counter"),
                Opposition.of(List.of(Contestant.of(catalog.resolve("sample.Fire")))),
                Terms.of(SMALL_FIELD),
                2);
        List<Object> summaries = new ArrayList<>();
        for (int expectedPendingCount : List.of(0, 2)) {
            try (Analyzer analyzer = new Analyzer(AnalysisOptions.DEFAULT, 1, () -> EXECUTOR);
                    Arena arena = analyzer.openArena(directory.resolve("results.db"), ProgressListener.NONE)) {
                challenge.run(arena);
                assertEquals(expectedPendingCount, analyzer.getPendingCount());
                summaries.add(AnalysisTable.SUMMARY.createRows(analyzer.analyze()));
            }
        }
        assertEquals(summaries.getFirst(), summaries.getLast());
    }

    /** Reads the debug property {@code counts} of robot 0 when the battle ends. */
    private static final class CountsRecording implements RecordingSink<String> {
        private String text;

        @Override
        public ObserverFactory<String> getObserverFactory() {
            return channel -> new BattleObserver() {
                @Override
                public void battleEnded(HostedBattle battle) {
                    channel.send(
                            battle.getRobots().getFirst().getDebugProperties().getOrDefault("counts", ""));
                }
            };
        }

        @Override
        public void accept(String message) {
            text = message;
        }
    }
}
