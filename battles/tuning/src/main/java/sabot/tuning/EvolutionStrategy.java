package sabot.tuning;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A (mu, lambda) evolution strategy. Parents are replaced in every generation, so an overestimated fitness does not
 * persist.
 */
final class EvolutionStrategy implements Optimizer {
    private final int populationSize;
    private final Random random;
    private List<Genome> parents;
    private List<Genome> children = List.of();

    EvolutionStrategy(List<List<Double>> initialPopulation, int populationSize, Random random) {
        this.populationSize = populationSize;
        this.random = random;
        parents = initialPopulation.stream().map(Genome::new).toList();
    }

    @Override
    public List<List<Double>> proposeGeneration() {
        children = Stream.generate(() -> Genome.createOffspring(parents, random))
                .limit(populationSize)
                .toList();
        return children.stream().map(Genome::genes).toList();
    }

    @Override
    public void reportFitness(List<Double> fitness) {
        parents = EvaluatedCandidate.selectElite(EvaluatedCandidate.fromLists(children, fitness));
    }
}
