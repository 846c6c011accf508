package sabot.tactics;

import java.util.ArrayList;
import java.util.List;

/**
 * Takagi-Sugeno inference: each rule has a linear output, and the result is the mean of the outputs, weighted by the
 * truth of the premises. Adding rules is not thread-safe.
 */
public final class FuzzySystem {
    private final int inputCount;
    private final double defaultOutput;
    private final List<Premise> premises = new ArrayList<>();
    private final List<double[]> outputCoefficients = new ArrayList<>();

    /**
     * Creates a system with no rules.
     *
     * @param inputCount the number of inputs of {@link #infer}
     * @param defaultOutput the result when no rule fires
     */
    public FuzzySystem(int inputCount, double defaultOutput) {
        this.inputCount = inputCount;
        this.defaultOutput = defaultOutput;
    }

    /**
     * Adds a rule whose output is {@code constant} plus each input times its factor. Omitted factors are 0.
     *
     * @return this system
     * @throws IllegalArgumentException if there are more factors than inputs
     */
    public FuzzySystem rule(Premise premise, double constant, double... factors) {
        if (factors.length > inputCount) {
            throw new IllegalArgumentException("expected at most " + inputCount + " factors, not " + factors.length);
        }
        double[] coefficients = new double[factors.length + 1];
        coefficients[0] = constant;
        System.arraycopy(factors, 0, coefficients, 1, factors.length);
        premises.add(premise);
        outputCoefficients.add(coefficients);
        return this;
    }

    /**
     * Returns the firing strength of each rule, in [0, 1], in the order in which the rules were added.
     *
     * @throws IllegalArgumentException if the number of inputs is not the constructor's {@code inputCount}
     */
    public double[] weights(double... inputs) {
        if (inputs.length != inputCount) {
            throw new IllegalArgumentException("expected " + inputCount + " inputs, not " + inputs.length);
        }
        double[] weights = new double[premises.size()];
        for (int ruleIndex = 0; ruleIndex < weights.length; ruleIndex++) {
            weights[ruleIndex] = premises.get(ruleIndex).truth(inputs);
        }
        return weights;
    }

    /**
     * Returns the weighted mean of the outputs of the rules that fire, or the default output if none does.
     *
     * @throws IllegalArgumentException if the number of inputs is not the constructor's {@code inputCount}
     */
    public double infer(double... inputs) {
        double[] weights = weights(inputs);
        double weightedSum = 0;
        double totalWeight = 0;
        for (int ruleIndex = 0; ruleIndex < weights.length; ruleIndex++) {
            if (weights[ruleIndex] > 0) {
                weightedSum += weights[ruleIndex] * computeOutput(outputCoefficients.get(ruleIndex), inputs);
                totalWeight += weights[ruleIndex];
            }
        }
        return totalWeight > 0 ? weightedSum / totalWeight : defaultOutput;
    }

    private static double computeOutput(double[] coefficients, double[] inputs) {
        double sum = coefficients[0];
        for (int i = 1; i < coefficients.length; i++) {
            sum += coefficients[i] * inputs[i - 1];
        }
        return sum;
    }
}
