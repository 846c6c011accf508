package sabot.tuning;

import java.util.List;

/**
 * An ask-and-tell optimizer. The two methods are called alternately, so that a whole generation can be evaluated in
 * parallel.
 */
interface Optimizer {
    /** Returns the genes of each candidate of the next generation. */
    List<List<Double>> proposeGeneration();

    /** Reports the fitness of the proposed candidates, in the same order. Higher is better. */
    void reportFitness(List<Double> fitness);
}
