package sabot.arena.tournament;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BooleanSupplier;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.Series;
import sabot.arena.ranking.PackedScoreTable;
import sabot.arena.ranking.Ranking;
import sabot.arena.store.KeyHasher;
import sabot.arena.store.Outcome;
import sabot.arena.store.RoundedScore;

/**
 * Runs one tournament. With a number of seasons, it plays those. Under a battle or time limit, it first plays each pair
 * once, then a second time to estimate the variance, and then allocates battles adaptively.
 */
final class TournamentScheduler {
    /** The robots of two blocks fit in a worker's code cache. */
    private static final int MAX_BLOCK_SIZE = 6;
    /** The size of each adaptive batch, as a fraction of the battles played so far. */
    private static final double BATCH_GROWTH = 0.2;

    private static final int MIN_BATCH_SIZE = 16;

    /** Under a time limit, planning a whole season of a large tournament could use up the remaining time. */
    private static final int MAX_TIMED_BATCH_SIZE = 2000;

    private static final int SEASONS_BEFORE_ADAPTIVE_ALLOCATION = 2;

    private final Tournament tournament;
    private final Arena arena;
    private final List<Contestant> contestants;
    private final int sideCount;
    private final int maxBattles;
    private final BooleanSupplier hasTimeLeft;
    private final Map<List<Integer>, Series> seriesByIndexes = new LinkedHashMap<>();
    private int playedCount;

    TournamentScheduler(Tournament tournament, Arena arena) {
        this.tournament = tournament;
        this.arena = arena;
        contestants = tournament.contestants();
        sideCount = Math.min(tournament.game().getSideCount(), contestants.size());
        maxBattles = Objects.requireNonNullElse(tournament.limits().battles(), Series.MAX_BATTLES);
        hasTimeLeft = tournament.limits().startTimer(1);
    }

    Ranking run() {
        TournamentLimits limits = tournament.limits();
        Integer seasons = limits.seasons();
        if (seasons != null) {
            playSeasons(seasons, limits.hasBattleOrTimeLimit() ? 1 : seasons);
        } else if (sideCount > 2) {
            playSeasons(Integer.MAX_VALUE, 1);
        } else {
            playSeasons(SEASONS_BEFORE_ADAPTIVE_ALLOCATION, 1);
            while (isWithinLimits()) {
                long batchSize = Math.min(
                        maxBattles - playedCount, Math.max(MIN_BATCH_SIZE, (long) (playedCount * BATCH_GROWTH)));
                playBatch(AdaptiveAllocator.allocateBattles(computeRanking(), batchSize));
            }
        }
        return computeRanking();
    }

    /**
     * Seasons in the same batch reuse JIT-compiled robot code. A small tournament batches seasons up to MIN_BATCH_SIZE
     * battles.
     */
    private void playSeasons(int seasons, int seasonsPerBatch) {
        int maxBatchSize = tournament.limits().time() == null ? maxBattles : MAX_TIMED_BATCH_SIZE;
        int season = 0;
        Iterator<List<Integer>> schedule = Collections.emptyIterator();
        while ((schedule.hasNext() || season < seasons) && isWithinLimits()) {
            Map<List<Integer>, Integer> requestedCounts = new LinkedHashMap<>();
            int firstSeason = season;
            for (int requestedTotal = 0;
                    requestedTotal < Math.min(maxBatchSize, maxBattles - playedCount);
                    requestedTotal++) {
                if (!schedule.hasNext()) {
                    if (season == seasons
                            || (season - firstSeason >= seasonsPerBatch && requestedTotal >= MIN_BATCH_SIZE)) {
                        break;
                    }
                    schedule = generateSeason(season++);
                }
                List<Integer> indexes = schedule.next();
                requestedCounts.put(
                        indexes,
                        requestedCounts.getOrDefault(indexes, getSeries(indexes).getPlayedCount()) + 1);
            }
            playBatch(requestedCounts);
        }
    }

    private Iterator<List<Integer>> generateSeason(int season) {
        // Robots that keep data must get the same melees in every season.
        int seedOffset = tournament.terms().keepsData() || sideCount == 2 ? 0 : season;
        Random random = new Random(
                new KeyHasher().add(tournament.terms().seed()).add(seedOffset).toSeed());
        if (sideCount > 2) {
            return RoundRobinGenerator.generateMelees(contestants.size(), sideCount, random);
        }
        // Under a low limit, smaller blocks keep the entrants' battle counts balanced.
        int blockSize = tournament.limits().time() != null
                ? MAX_BLOCK_SIZE / 2
                : Math.clamp(maxBattles / contestants.size() / 2, 1, MAX_BLOCK_SIZE);
        return RoundRobinGenerator.generateDuels(contestants.size(), blockSize, random);
    }

    private void playBatch(Map<List<Integer>, Integer> requestedCounts) {
        List<Series> batch = requestedCounts.entrySet().stream()
                .map(entry -> getSeries(entry.getKey()).want(entry.getValue()))
                .toList();
        if (tournament.limits().time() == null) {
            arena.complete(batch);
        } else {
            arena.complete(batch, hasTimeLeft);
        }
        playedCount = seriesByIndexes.values().stream()
                .mapToInt(Series::getPlayedCount)
                .sum();
    }

    private Series getSeries(List<Integer> indexes) {
        return seriesByIndexes.computeIfAbsent(
                indexes,
                _ -> Series.of(
                        tournament.terms(),
                        indexes.stream().map(contestants::get).toList(),
                        indexes.stream().map(i -> contestants.get(i).label()).toList()));
    }

    private boolean isWithinLimits() {
        return playedCount < maxBattles && hasTimeLeft.getAsBoolean();
    }

    private Ranking computeRanking() {
        PackedScoreTable scoreTable =
                new PackedScoreTable(sideCount, tournament.terms().settings().rounds());
        seriesByIndexes.forEach((indexes, series) -> {
            for (Outcome outcome : series.getOutcomes()) {
                for (int side = 0; side < sideCount; side++) {
                    RoundedScore points = outcome.sides().get(side);
                    scoreTable.addRow(indexes.get(side), points.score(), points.firsts());
                }
            }
        });
        return Ranking.of(contestants, scoreTable);
    }
}
