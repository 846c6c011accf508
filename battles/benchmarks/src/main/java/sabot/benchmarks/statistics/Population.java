package sabot.benchmarks.statistics;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sabot.arena.challenge.Scoring;
import sabot.arena.stats.SampleStatistics;
import sabot.arena.store.Outcome;
import sabot.arena.store.RoundedScore;

/** A large set of duels against each opponent. Sampling from it simulates measurements whose true mean is known. */
record Population(String name, List<List<Outcome>> outcomesByOpponent) {
    static final int ROUNDS = 35;
    private static final int MODEL_BATTLE_COUNT = 4000;

    /** Creates opponents with mean scores from 30 to 85 and standard deviations from 1 to 5. */
    static Population createModel(int opponentCount) {
        Random random = new Random(1);
        return new Population(
                "model",
                IntStream.range(0, opponentCount)
                        .mapToObj(i -> {
                            double mean = random.nextDouble(30, 85);
                            double deviation = random.nextDouble(1, 5);
                            return Stream.generate(() -> createDuel(
                                            Math.clamp(random.nextGaussian(mean, deviation), 0, 100),
                                            random.nextGaussian(6000, 400)))
                                    .limit(MODEL_BATTLE_COUNT)
                                    .toList();
                        })
                        .toList());
    }

    private static Outcome createDuel(double scorePercent, double totalScore) {
        int ownScore = (int) Math.round(totalScore * scorePercent / 100);
        return new Outcome(
                "",
                List.of(createScore(ownScore), createScore((int) totalScore - ownScore)),
                0,
                0,
                List.of(),
                Map.of());
    }

    private static RoundedScore createScore(int score) {
        return new RoundedScore(score, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }

    int getOpponentCount() {
        return outcomesByOpponent.size();
    }

    SampleStatistics computeTrueStatistics(int opponentIndex, Scoring scoring) {
        return SampleStatistics.of(scoring.computeScores(outcomesByOpponent.get(opponentIndex), ROUNDS));
    }

    double[] sampleScores(int opponentIndex, int battleCount, Scoring scoring, Random random) {
        List<Outcome> outcomes = outcomesByOpponent.get(opponentIndex);
        return scoring.computeScores(
                random.ints(battleCount, 0, outcomes.size())
                        .mapToObj(outcomes::get)
                        .toList(),
                ROUNDS);
    }
}
