package sabot.tracking;

import java.util.HashMap;
import java.util.Map;

/**
 * The exponential moving average of each predictor's virtual hit rate against each enemy. Keep the instance in a static
 * field, so that it lasts across rounds. Not thread-safe.
 */
public final class HitRates {
    /** The weight of the latest shot in the moving average. */
    private static final double LEARNING_RATE = 0.03;

    private final Predictor[] predictors;
    private final Map<String, double[]> ratesByEnemy = new HashMap<>();

    /** Creates hit rates for all four {@link Predictors}. */
    public HitRates() {
        this(Predictors.TURNING, Predictors.STRAIGHT, Predictors.PATTERN, Predictors.STILL);
    }

    /**
     * Creates hit rates for {@code predictors}. Of two with equal rates, the earlier is used.
     *
     * @throws IllegalArgumentException if {@code predictors} is empty
     */
    public HitRates(Predictor... predictors) {
        if (predictors.length == 0) {
            throw new IllegalArgumentException("predictors must not be empty");
        }
        this.predictors = predictors.clone();
    }

    /** Returns the predictor with the highest hit rate against {@code enemyName}; the first for an unknown enemy. */
    public Predictor best(String enemyName) {
        return predictors[findBestIndex(enemyName)];
    }

    int getPredictorCount() {
        return predictors.length;
    }

    Predictor getPredictor(int index) {
        return predictors[index];
    }

    int findBestIndex(String enemyName) {
        double[] rates = getRates(enemyName);
        int bestIndex = 0;
        for (int i = 1; i < rates.length; i++) {
            if (rates[i] > rates[bestIndex]) {
                bestIndex = i;
            }
        }
        return bestIndex;
    }

    void recordResult(String enemyName, int index, boolean hit) {
        double[] rates = getRates(enemyName);
        rates[index] += LEARNING_RATE * ((hit ? 1 : 0) - rates[index]);
    }

    private double[] getRates(String enemyName) {
        double[] rates = ratesByEnemy.get(enemyName);
        if (rates == null) {
            rates = new double[predictors.length];
            ratesByEnemy.put(enemyName, rates);
        }
        return rates;
    }
}
