package sabot.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.MersenneTwister;

/**
 * Adapts the CMA-ES of Commons Math to an ask-and-tell interface. The library requests one fitness value at a time,
 * which would leave cores idle. It is deterministic and samples a whole generation before it uses any result, so each
 * proposal replays it on the recorded fitness values and captures the next points that it requests.
 */
final class CmaEs implements Optimizer {
    /**
     * The optimizer restarts from the latest elite after this many generations, because each proposal replays all
     * earlier ones.
     */
    private static final int GENERATIONS_PER_RESTART = 200;

    private final int populationSize;
    private final Random random;
    private final List<Double> fitnessHistory = new ArrayList<>();
    private List<List<Double>> proposedCandidates = List.of();
    private List<Double> initialMean;
    private List<Double> eliteCentroid;
    private long seed;

    CmaEs(List<List<Double>> initialPopulation, int populationSize, Random random) {
        this.populationSize = populationSize;
        this.random = random;
        initialMean = Genome.computeCentroid(initialPopulation);
        eliteCentroid = initialMean;
        seed = random.nextLong();
    }

    @Override
    public List<List<Double>> proposeGeneration() {
        proposedCandidates = fitnessHistory.size() < populationSize * GENERATIONS_PER_RESTART
                ? replayAndSampleNextGeneration()
                : List.of();
        // The library also requests no points after it has converged.
        if (proposedCandidates.isEmpty()) {
            initialMean = eliteCentroid;
            seed = random.nextLong();
            fitnessHistory.clear();
            proposedCandidates = replayAndSampleNextGeneration();
        }
        return proposedCandidates;
    }

    @Override
    public void reportFitness(List<Double> fitness) {
        fitnessHistory.addAll(fitness);
        eliteCentroid = Genome.computeCentroid(
                EvaluatedCandidate.selectElite(EvaluatedCandidate.fromLists(proposedCandidates, fitness)));
    }

    private List<List<Double>> replayAndSampleNextGeneration() {
        List<double[]> requestedPoints = new ArrayList<>();
        // The first request is for the initial point, and its value does not affect the search.
        ObjectiveFunction recordedObjective = new ObjectiveFunction(point -> {
            int index = requestedPoints.size() - 1;
            requestedPoints.add(point.clone());
            return index >= 0 && index < fitnessHistory.size() ? -fitnessHistory.get(index) : 0;
        });
        int generationCount = fitnessHistory.size() / populationSize + 1;
        new CMAESOptimizer(generationCount, 0, true, 0, 0, new MersenneTwister(seed), false, null)
                .optimize(
                        recordedObjective,
                        GoalType.MINIMIZE,
                        MaxEval.unlimited(),
                        new InitialGuess(
                                initialMean.stream().mapToDouble(gene -> gene).toArray()),
                        new SimpleBounds(createConstantVector(0), createConstantVector(1)),
                        new CMAESOptimizer.Sigma(createConstantVector(Genome.INITIAL_STEP_SIZE)),
                        new CMAESOptimizer.PopulationSize(populationSize));
        return requestedPoints.stream()
                .skip(1L + fitnessHistory.size())
                .map(point -> Arrays.stream(point).boxed().toList())
                .toList();
    }

    private double[] createConstantVector(double value) {
        return DoubleStream.generate(() -> value).limit(initialMean.size()).toArray();
    }
}
