package sabot.tuning;

import java.util.List;
import java.util.Random;

/** The available optimization algorithms. */
public enum OptimizerType {
    ES("an evolution strategy"),
    CMA("CMA-ES"),
    RANDOM("random search");

    private final String title;

    OptimizerType(String title) {
        this.title = title;
    }

    public String getTitle() {
        return title;
    }

    Optimizer createOptimizer(List<List<Double>> initialPopulation, int populationSize, Random random) {
        return switch (this) {
            case ES -> new EvolutionStrategy(initialPopulation, populationSize, random);
            case CMA -> new CmaEs(initialPopulation, populationSize, random);
            case RANDOM -> new RandomSearch(initialPopulation.getFirst().size(), populationSize, random);
        };
    }
}
