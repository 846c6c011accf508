package sabot.arena.challenge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sabot.arena.FakeEngine.createRobot;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.FakeEngine;
import sabot.arena.Game;
import sabot.arena.Terms;
import sabot.arena.challenge.Opposition.Group;
import sabot.arena.challenge.Opposition.OpponentList;
import sabot.arena.stats.ConfidenceInterval;
import sabot.arena.stats.SequentialTest.Verdict;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.SavedData;

class ChallengeTest {
    private static final Entrant BOT = createRobot("my.Bot 1", 3000);
    private static final Terms TERMS = Terms.of(Game.DUEL.settings());
    private static final List<Contestant> OPPONENTS = Stream.of(1000, 9000, 3001)
            .map(strength -> Contestant.of(createRobot("opponent.F" + strength, strength)))
            .toList();
    private static final Opposition OPPOSITION = Opposition.of(OPPONENTS);

    @TempDir
    Path directory;

    private final FakeEngine fakeEngine = new FakeEngine();

    private Challenge.Result runChallenge(String storeFileName, int jobCount, Challenge challenge) {
        try (Arena arena = fakeEngine.openArena(directory.resolve(storeFileName), jobCount)) {
            return challenge.run(arena);
        }
    }

    @Test
    void sortsOpponentsByAscendingScoreForAnyJobCount() {
        Challenge challenge = new Challenge(BOT, OPPOSITION, TERMS, 40);
        Challenge.Result result = runChallenge("one", 1, challenge);
        assertEquals(
                List.of("opponent.F9000", "opponent.F3001", "opponent.F1000"),
                result.opponents().stream().map(Challenge.Row::name).toList());
        assertEquals(25, result.opponents().getFirst().score().value(), 1.5);
        assertEquals(50, result.overall().score().value(), 1);
        assertEquals(120, result.overall().battles());
        assertEquals(result, runChallenge("five", 5, challenge));
    }

    @Test
    void playsOnlyBattlesMissingFromStore() {
        runChallenge("db", 2, new Challenge(BOT, OPPOSITION, TERMS, 4));
        runChallenge("db", 2, new Challenge(BOT, OPPOSITION, TERMS, 6));
        assertEquals(18, fakeEngine.playedCount.get());
        runChallenge("db", 2, new Challenge(createRobot("my.Bot 1", 3002), OPPOSITION, TERMS, 6));
        assertEquals(36, fakeEngine.playedCount.get());
    }

    @Test
    void resumedRunEqualsUninterruptedRun() {
        Challenge challenge = new Challenge(BOT, OPPOSITION, TERMS, 10);
        try (Arena failingArena = fakeEngine.openArena(directory.resolve("db"), 1, plan -> {
            if (fakeEngine.playedCount.get() == 17) {
                throw new IllegalStateException("crash");
            }
            return FakeEngine.simulateBattle(plan);
        })) {
            assertThrows(IllegalStateException.class, () -> challenge.run(failingArena));
        }
        Challenge.Result resumed = runChallenge("db", 3, challenge);
        assertEquals(31, fakeEngine.playedCount.get());
        assertEquals(runChallenge("fresh", 1, challenge), resumed);
    }

    @Test
    void weightsGroupsEquallyAndCountsDuplicateOpponentsOnce() {
        List<OpponentList> opponentLists = OPPOSITION.groups().getFirst().opponentLists();
        Opposition grouped = new Opposition(
                Scoring.APS,
                List.of(
                        new Group("Easy", opponentLists.subList(0, 1)),
                        new Group("Rest", opponentLists.subList(1, 3))));
        Challenge.Result result = runChallenge("db", 2, new Challenge(BOT, grouped, TERMS, 5));
        assertEquals(
                (result.groups().get(0).score().value()
                                + result.groups().get(1).score().value())
                        / 2,
                result.overall().score().value(),
                1e-9);

        Opposition duplicated = Opposition.of(List.of(OPPONENTS.getFirst(), OPPONENTS.getFirst()));
        assertEquals(
                result.groups().getFirst().score(),
                runChallenge("db", 2, new Challenge(BOT, duplicated, TERMS, 5))
                        .overall()
                        .score());
    }

    @ParameterizedTest
    @CsvSource({"4, 1", "9, 1", "10, 2", "18, 2", "19, 3"})
    void meleeChallengeUsesMinimumMeleeCountAndWeightsOpponentsEqually(int opponentCount, int meleeCount) {
        List<Contestant> contestants = IntStream.rangeClosed(1, opponentCount)
                .mapToObj(i -> Contestant.of(createRobot("opponent.F" + i, i == 1 ? 9000 : 1000)))
                .toList();
        Challenge.Result result =
                runChallenge("db", 2, new Challenge(BOT, Opposition.ofMelees(contestants, 10, 1), TERMS, 5));
        assertEquals(5 * meleeCount, result.overall().battles());
        assertEquals(opponentCount, result.opponents().size());
        assertEquals(
                5 * meleeCount * Math.min(9, opponentCount),
                result.opponents().stream().mapToInt(Challenge.Row::battles).sum());
        assertEquals("opponent.F1", result.opponents().getFirst().name());
        assertEquals(25, result.opponents().getFirst().score().value(), 4);
        assertEquals(
                result.opponents().stream()
                                .mapToDouble(row -> row.score().value())
                                .sum()
                        / opponentCount,
                result.overall().score().value(),
                1e-9);
    }

    @Test
    void zeroVarianceScoreHasNonEmptyInterval() {
        Opposition survivalOpposition = OPPOSITION.withScoreType(ScoreType.SURVIVAL_FIRSTS);
        ConfidenceInterval score = runChallenge("db", 1, new Challenge(BOT, survivalOpposition, TERMS, 5))
                .opponents()
                .getFirst()
                .score();
        assertEquals(0, score.low());
        // By the rule of three, the upper bound is 3 wins in 175 rounds.
        assertEquals(100 * 3 / 175.0, score.high(), 0.2);
    }

    @Test
    void singleSeasonHasNoInterval() {
        assertFalse(runChallenge("db", 1, new Challenge(BOT, OPPOSITION, TERMS, 1))
                .overall()
                .score()
                .hasBounds());
    }

    /** Scores 100 bullet damage per round for each previous battle that is recorded in the bot's saved data. */
    private static BattleResult simulateLearningBot(BattlePlan plan) {
        byte[] savedBytes =
                plan.data().getOrDefault("my.Bot", SavedData.NONE).files().getOrDefault("m", new byte[0]);
        BattleResult scores = FakeEngine.createResult(
                FakeEngine.createScore(0, 0, 35 * 100 * savedBytes.length, 0), FakeEngine.createScore(0, 0, 0, 0));
        SavedData saved = new SavedData(Map.of("m", new byte[savedBytes.length + 1]));
        return new BattleResult(scores.standings(), 1, 0, List.of(), Map.of("my.Bot", saved), 0, false);
    }

    @Test
    void keepsSavedDataAcrossRunsOnlyWhenRequested() {
        Opposition bulletDamageOpposition = OPPOSITION.withScoreType(ScoreType.BULLET_DAMAGE);
        try (Arena arena = fakeEngine.openArena(directory.resolve("db"), 2, ChallengeTest::simulateLearningBot)) {
            assertEquals(
                    0,
                    new Challenge(BOT, bulletDamageOpposition, TERMS, 3)
                            .run(arena)
                            .overall()
                            .score()
                            .value());
            assertEquals(
                    100,
                    new Challenge(BOT, bulletDamageOpposition, TERMS.withDataKept(), 3)
                            .run(arena)
                            .overall()
                            .score()
                            .value(),
                    1e-9);
            assertEquals(
                    200,
                    new Challenge(BOT, bulletDamageOpposition, TERMS.withDataKept(), 5)
                            .run(arena)
                            .overall()
                            .score()
                            .value(),
                    1e-9);
        }
        assertEquals(9 + 15, fakeEngine.playedCount.get());
    }

    @ParameterizedTest
    @CsvSource({"3600, 20000, STRONGER", "2500, 20000, WEAKER", "3000, 20000, WITHIN_MARGIN", "3003, 60, UNDECIDED"})
    void comparesTwoBuildsWithSameName(int strength, int maxBattles, Verdict verdict) {
        try (Arena arena = fakeEngine.openArena(directory.resolve("db"), 2)) {
            Comparison.Result result = new Comparison(
                            createRobot("my.Bot 1", strength), BOT, OPPOSITION, TERMS, 0.5, maxBattles)
                    .run(arena);
            assertEquals(verdict, result.verdict());
            assertTrue(result.overall().battles() <= Math.min(maxBattles, 300), result.toString());
            double difference = result.overall().difference().value();
            assertEquals(result.overall().scoreA() - result.overall().scoreB(), difference, 1e-9);
            assertEquals(
                    difference,
                    result.opponents().stream()
                            .mapToDouble(Comparison.Row::contribution)
                            .sum(),
                    1e-9);
        }
    }
}
