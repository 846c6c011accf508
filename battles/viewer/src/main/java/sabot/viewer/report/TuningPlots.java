package sabot.viewer.report;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import sabot.tuning.Generation;
import sabot.tuning.TuningRun;

/**
 * The plot data of a tuning run. Every list of numbers has one value per element of {@code generations}.
 *
 * @param fitness the description of the fitness measure
 */
record TuningPlots(
        String fitness, List<Integer> generations, List<Double> best, List<Double> mean, List<Parameter> parameters) {
    /** About one point per pixel of the plot. */
    private static final int MAX_POINT_COUNT = 500;

    /** A tunable parameter: its range, its tuned value, and its mean in the best quarter of each generation. */
    record Parameter(String name, double low, double high, double tuned, List<Double> values) {}

    static TuningPlots of(TuningRun run, TuningRun.Result result) {
        List<Generation> history = result.history();
        int pointCount = Math.min(history.size(), MAX_POINT_COUNT);
        List<Generation> sampled = IntStream.range(0, pointCount)
                .mapToObj(point -> history.get(point * (history.size() - 1) / Math.max(1, pointCount - 1)))
                .toList();
        return new TuningPlots(
                run.fitness().describe(run.opponents().scoring()),
                sampled.stream().map(Generation::number).toList(),
                sampled.stream().map(Generation::bestFitness).toList(),
                sampled.stream().map(Generation::meanFitness).toList(),
                run.bot().getFreeParameters().stream()
                        .map(tunable -> new Parameter(
                                tunable.name(),
                                tunable.low(),
                                tunable.high(),
                                Objects.requireNonNull(result.values().get(tunable.name())),
                                sampled.stream()
                                        .map(generation -> Objects.requireNonNull(
                                                generation.eliteMeanValues().get(tunable.name())))
                                        .toList()))
                        .toList());
    }
}
