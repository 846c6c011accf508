package sabot.arena.tournament;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sabot.arena.FakeEngine.createRobot;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.FakeEngine;
import sabot.arena.Game;
import sabot.arena.Terms;
import sabot.arena.ranking.Ranking;
import sabot.arena.ranking.RankingEntry;
import sabot.arena.store.ResultStore;
import sabot.common.WeightClass;
import sabot.host.Entrant;

class TournamentTest {
    @TempDir
    Path directory;

    private final FakeEngine fakeEngine = new FakeEngine();

    private static List<Contestant> createContestants(int... strengths) {
        return IntStream.of(strengths)
                .mapToObj(strength -> Contestant.of(createRobot("r.R" + strength, strength)))
                .toList();
    }

    private Ranking runTournament(
            String storeFileName, int jobCount, List<Contestant> contestants, Game game, TournamentLimits limits) {
        try (Arena arena = fakeEngine.openArena(directory.resolve(storeFileName), jobCount)) {
            return new Tournament(contestants, game, Terms.of(game.settings()), limits).run(arena);
        }
    }

    private static List<Contestant> labelByFile(List<Entrant> entrants, List<Path> files) {
        return Contestant.disambiguate(IntStream.range(0, files.size())
                .mapToObj(i -> new Contestant(entrants.get(i).name(), entrants.get(i), files.get(i)))
                .toList());
    }

    private static List<String> getRankedLabels(Ranking ranking) {
        return ranking.entries().stream()
                .map(entry -> entry.contestant().label())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "7, 1", "7, 3", "24, 6", "25, 6"})
    void duelSeasonContainsEachPairOnce(int entrantCount, int blockSize) {
        List<List<Integer>> pairs = new ArrayList<>();
        RoundRobinGenerator.generateDuels(entrantCount, blockSize, new Random(1))
                .forEachRemaining(pairs::add);
        assertEquals(Tournament.countPairs(entrantCount), pairs.size());
        assertEquals(
                pairs.size(),
                pairs.stream()
                        .filter(pair -> pair.get(0) < pair.get(1))
                        .distinct()
                        .count());
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 10, 11, 60})
    void meleeSeasonCoversEachPairWithAtMostTwiceTheMinimumBattles(int entrantCount) {
        List<List<Integer>> melees = new ArrayList<>();
        RoundRobinGenerator.generateMelees(entrantCount, 10, new Random(1)).forEachRemaining(melees::add);
        Set<List<Integer>> coveredPairs = new HashSet<>();
        for (List<Integer> melee : melees) {
            assertEquals(Math.min(10, entrantCount), Set.copyOf(melee).size());
            melee.forEach(a -> melee.stream().filter(b -> a < b).forEach(b -> coveredPairs.add(List.of(a, b))));
        }
        assertEquals(Tournament.countPairs(entrantCount), coveredPairs.size());
        assertTrue(melees.size() <= 2 * Math.ceilDiv(coveredPairs.size(), 45), melees.size() + " melees");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DUEL", "MELEE"})
    void ranksByStrengthForAnyJobCountAndInputOrder(Game game) {
        List<Contestant> contestants =
                createContestants(IntStream.range(0, 12).map(i -> 100_000 >> i).toArray());
        Ranking ranking = runTournament("one", 1, contestants, game, TournamentLimits.ofSeasons(3));
        assertEquals(contestants.stream().map(Contestant::label).toList(), getRankedLabels(ranking));
        assertEquals(ranking, runTournament("four", 4, contestants.reversed(), game, TournamentLimits.ofSeasons(3)));

        try (ResultStore store = ResultStore.openReadOnly(directory.resolve("four"))) {
            Ranking stored = Ranking.of(store, store.listLeagues().getFirst());
            assertEquals(getRankedLabels(ranking), getRankedLabels(stored));
            assertEquals(
                    ranking.entries().get(5).aps().value(),
                    stored.entries().get(5).aps().value(),
                    1e-9);
        }
    }

    @Test
    void smallBattleLimitBalancesOpponentCounts() {
        Ranking ranking = runTournament(
                "db",
                2,
                createContestants(IntStream.range(1000, 1100).toArray()),
                Game.DUEL,
                TournamentLimits.ofBattles(500));
        assertEquals(500, fakeEngine.playedCount.get());
        IntSummaryStatistics opponentCountStatistics = ranking.entries().stream()
                .mapToInt(entry -> entry.pairings().size())
                .summaryStatistics();
        assertEquals(1000, opponentCountStatistics.getSum());
        assertTrue(
                opponentCountStatistics.getMin() >= 8 && opponentCountStatistics.getMax() <= 12,
                opponentCountStatistics.toString());
    }

    @Test
    void allocatesExtraBattlesToUncertainPairingsAndReusesThem() {
        List<Contestant> contestants = createContestants(9000, 3000, 3001, 1000, 300);
        Ranking ranking = runTournament("db", 2, contestants, Game.DUEL, TournamentLimits.ofBattles(600));
        List<Integer> battleCounts =
                ranking.entries().stream().map(RankingEntry::battleCount).toList();
        assertTrue(
                Math.min(battleCounts.get(1), battleCounts.get(2)) > 1.5 * battleCounts.get(4),
                battleCounts.toString());
        assertEquals(ranking, runTournament("db", 3, contestants, Game.DUEL, TournamentLimits.ofBattles(600)));
        assertEquals(600, fakeEngine.playedCount.get());
    }

    @Test
    void startsNoBattleAfterTimeLimit() {
        assertEquals(
                0,
                runTournament(
                                "db",
                                2,
                                createContestants(1, 2, 3),
                                Game.DUEL,
                                TournamentLimits.ofTime(Duration.ofNanos(1)))
                        .battleCount());
    }

    @Test
    void shortTimeLimitAdmitsSubsetAndReservesHalfForBattles() {
        EligibilityFilter filter = new EligibilityFilter(Game.DUEL, Terms.of(Game.DUEL.settings()), WeightClass.MEGA);
        List<Contestant> contestants =
                createContestants(IntStream.range(1000, 1100).toArray());
        List<String> exclusions = new ArrayList<>();
        try (Arena arena = fakeEngine.openArena(directory.resolve("db"), 2)) {
            assertEquals(
                    32,
                    filter.filterEligible(
                                    contestants, TournamentLimits.ofTime(Duration.ofNanos(1)), arena, exclusions::add)
                            .size());
            assertEquals(
                    100,
                    filter.filterEligible(
                                    contestants, TournamentLimits.ofTime(Duration.ofDays(1)), arena, exclusions::add)
                            .size());
        }
        assertEquals(List.of("68 entrants, drawn at random, because of the time limit"), exclusions);
        TournamentLimits oneMinuteLimit = TournamentLimits.ofTime(Duration.ofMinutes(1));
        assertEquals(
                Duration.ofSeconds(50),
                oneMinuteLimit.subtractTime(Duration.ofSeconds(10)).time());
        assertEquals(
                Duration.ofSeconds(30),
                oneMinuteLimit.subtractTime(Duration.ofSeconds(70)).time());
    }

    @Test
    void timedSeasonInSeveralBatchesContainsEachPairOnce() {
        TournamentLimits limits = new TournamentLimits(1, null, Duration.ofDays(1));
        Ranking ranking = runTournament(
                "db", 2, createContestants(IntStream.range(1000, 1065).toArray()), Game.DUEL, limits);
        assertEquals(Tournament.countPairs(65), ranking.battleCount());
        assertTrue(ranking.entries().stream().allMatch(entry -> entry.pairings().size() == 64));
    }

    @Test
    void labelsCompiledEntrantsWithSameNameByBuild() {
        List<Entrant> entrants = List.of(createRobot("MyBot", 1000), createRobot("MyBot", 2000));
        List<Path> jars = List.of(Path.of("cache", "a".repeat(64) + ".jar"), Path.of("cache", "b".repeat(64) + ".jar"));
        String label = labelByFile(entrants, jars).getFirst().label();
        assertTrue(label.matches("MyBot \\[build [k-z]{10}]"), label);
    }

    @Test
    void labelsEntrantsWithSameNameByFileAndSeparatesTheirData() {
        List<Entrant> entrants = List.of(createRobot("MyBot", 1000), createRobot("MyBot", 2000));
        List<Contestant> contestants =
                labelByFile(entrants, List.of(Path.of("in/ann/MyBot.java"), Path.of("in/bo/MyBot.java")));
        try (Arena arena = fakeEngine.openArena(directory.resolve("db"), 1, plan -> {
            assertNotEquals(
                    plan.getRobots().get(0).dataKey(), plan.getRobots().get(1).dataKey());
            return FakeEngine.simulateBattle(plan);
        })) {
            assertEquals(
                    List.of("MyBot [bo/MyBot.java]", "MyBot [ann/MyBot.java]"),
                    getRankedLabels(new Tournament(
                                    contestants,
                                    Game.DUEL,
                                    Terms.of(Game.DUEL.settings()),
                                    TournamentLimits.ofSeasons(2))
                            .run(arena)));
        }
    }

    @ParameterizedTest
    @CsvSource({"249, NANO", "250, MICRO", "749, MICRO", "750, MINI", "1499, MINI", "1500, MEGA"})
    void weightClassLimitsAreExclusive(long size, WeightClass expected) {
        assertEquals(expected, WeightClass.of(size));
    }
}
