package sabot.tuning;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A candidate and its fitness. */
record EvaluatedCandidate<T>(T candidate, double fitness) {
    static <T> List<EvaluatedCandidate<T>> fromLists(List<T> candidates, List<Double> fitness) {
        return IntStream.range(0, candidates.size())
                .mapToObj(i -> new EvaluatedCandidate<>(candidates.get(i), fitness.get(i)))
                .toList();
    }

    /** Returns the {@code count} best candidates, by descending fitness. */
    static <T> List<T> selectBest(Collection<EvaluatedCandidate<T>> population, int count) {
        return population.stream()
                .sorted(Comparator.comparingDouble(evaluated -> -evaluated.fitness()))
                .limit(count)
                .map(EvaluatedCandidate::candidate)
                .toList();
    }

    /** Returns the best quarter of the candidates, rounded up. */
    static <T> List<T> selectElite(Collection<EvaluatedCandidate<T>> population) {
        return selectBest(population, Math.ceilDiv(population.size(), 4));
    }
}
