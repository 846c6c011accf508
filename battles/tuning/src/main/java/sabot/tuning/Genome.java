package sabot.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A candidate's genes and its self-adaptive mutation step size.
 *
 * @param stepSize the standard deviation of a mutation, which is itself inherited and mutated
 */
record Genome(List<Double> genes, double stepSize) {
    static final double INITIAL_STEP_SIZE = 0.2;

    /** With a noisy fitness, selection favours unmutated copies of a parent, which would shrink the step size to 0. */
    private static final double MIN_STEP_SIZE = 0.03;

    private static final double MAX_STEP_SIZE = 0.5;

    Genome(List<Double> genes) {
        this(genes, INITIAL_STEP_SIZE);
    }

    static List<Double> createRandomGenes(int geneCount, Random random) {
        return random.doubles(geneCount).boxed().toList();
    }

    static List<Double> computeCentroid(List<List<Double>> population) {
        return IntStream.range(0, population.getFirst().size())
                .mapToObj(geneIndex -> population.stream()
                        .mapToDouble(genes -> genes.get(geneIndex))
                        .average()
                        .orElseThrow())
                .toList();
    }

    /**
     * Draws two parents with replacement, applies uniform crossover, and mutates each gene with the offspring's new
     * step size.
     */
    static Genome createOffspring(List<Genome> parents, Random random) {
        Genome firstParent = parents.get(random.nextInt(parents.size()));
        Genome secondParent = parents.get(random.nextInt(parents.size()));
        double learningRate = 1 / Math.sqrt(2.0 * firstParent.genes.size());
        double stepSize = Math.clamp(
                Math.sqrt(firstParent.stepSize * secondParent.stepSize)
                        * StrictMath.exp(learningRate * random.nextGaussian()),
                MIN_STEP_SIZE,
                MAX_STEP_SIZE);
        List<Double> genes = new ArrayList<>();
        for (int i = 0; i < firstParent.genes.size(); i++) {
            double inheritedGene = (random.nextBoolean() ? firstParent : secondParent).genes.get(i);
            genes.add(Math.clamp(inheritedGene + stepSize * random.nextGaussian(), 0, 1));
        }
        return new Genome(genes, stepSize);
    }
}
