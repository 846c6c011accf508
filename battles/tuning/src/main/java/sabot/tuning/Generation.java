package sabot.tuning;

import java.util.Map;

/**
 * The training results of one generation.
 *
 * @param number the generation number, from 1
 * @param bestFitness the highest fitness, which selection bias makes an overestimate
 * @param eliteMeanValues the mean parameter values of the best quarter, by parameter name
 */
public record Generation(int number, double bestFitness, double meanFitness, Map<String, Double> eliteMeanValues) {}
