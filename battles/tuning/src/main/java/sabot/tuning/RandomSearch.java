package sabot.tuning;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Samples every candidate uniformly and ignores the fitness. It is the baseline for the other optimizers. */
record RandomSearch(int geneCount, int populationSize, Random random) implements Optimizer {
    @Override
    public List<List<Double>> proposeGeneration() {
        return Stream.generate(() -> Genome.createRandomGenes(geneCount, random))
                .limit(populationSize)
                .toList();
    }

    @Override
    public void reportFitness(List<Double> fitness) {}
}
