package sabot.viewer.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sabot.arena.challenge.Challenge;
import sabot.arena.challenge.Comparison;
import sabot.arena.challenge.ScoreType;
import sabot.arena.stats.ConfidenceInterval;
import sabot.arena.stats.SequentialTest.Verdict;
import sabot.arena.store.StoredComparison;
import sabot.tuning.FitnessImprovement;
import sabot.tuning.TuningRun;

/**
 * The figures of a challenge, comparison or tuning run. They are copied from its result, and never computed again.
 *
 * @param verdict one sentence that names the bots
 * @param description the rules and the measure
 * @param valueHeadings the headings of each row's {@code values}, and then that of its {@code estimate}
 * @param plotted whether the estimates are percentages, which the page plots on a scale from 0 to 100
 */
record ResultTable(
        String verdict,
        String description,
        String nameHeading,
        List<String> valueHeadings,
        boolean plotted,
        List<ResultRow> rows) {
    /** One row. {@code total} is true if it aggregates several opponents. */
    record ResultRow(String name, List<Double> values, DisplayInterval estimate, int battleCount, boolean total) {
        static ResultRow of(
                String name, List<Double> values, ConfidenceInterval estimate, int battleCount, boolean total) {
            List<Double> rounded = values.stream().map(DisplayInterval::round).toList();
            return new ResultRow(name, rounded, DisplayInterval.of(estimate), battleCount, total);
        }
    }

    static ResultTable ofChallenge(Challenge challenge, Challenge.Result result) {
        List<ResultRow> rows = new ArrayList<>();
        for (Challenge.Row row : result.opponents()) {
            rows.add(ResultRow.of(row.name(), List.of(), row.score(), row.battles(), false));
        }
        for (Challenge.Row row : result.groups()) {
            String name = "group " + (row.name().isEmpty() ? "with no name" : row.name());
            rows.add(ResultRow.of(name, List.of(), row.score(), row.battles(), true));
        }
        Challenge.Row overall = result.overall();
        rows.add(ResultRow.of(overall.name(), List.of(), overall.score(), overall.battles(), true));
        ScoreType type = challenge.opposition().scoring().type();
        return new ResultTable(
                challenge.bot().label() + " scores "
                        + formatNumber(overall.score().value()) + " overall."
                        + result.describeEstimates().stream().map(" "::concat).collect(Collectors.joining()),
                challenge.terms().describe() + "; "
                        + challenge.opposition().scoring().describe(),
                "Opponent",
                List.of("Score"),
                type != ScoreType.BULLET_DAMAGE && type != ScoreType.MOVEMENT_CHALLENGE,
                rows);
    }

    static ResultTable ofComparison(Comparison comparison, Comparison.Result result) {
        List<ResultRow> rows = new ArrayList<>();
        result.opponents().forEach(row -> rows.add(toResultRow(row, false)));
        rows.add(toResultRow(result.overall(), true));
        String description = comparison.terms().describe() + "; "
                + comparison.opposition().scoring().describe();
        return ofComparison(
                comparison.a().label(),
                comparison.b().label(),
                description,
                result.verdict(),
                comparison.margin(),
                rows);
    }

    static ResultTable ofStoredComparison(StoredComparison stored) {
        ResultRow overall = ResultRow.of(
                "overall", List.of(stored.scoreA(), stored.scoreB()), stored.difference(), stored.battleCount(), true);
        return ofComparison(
                stored.labelA(),
                stored.labelB(),
                stored.description(),
                stored.verdict(),
                stored.margin(),
                List.of(overall));
    }

    static ResultTable ofTuning(TuningRun run, TuningRun.Result result) {
        String tunedLabel = result.tuned().name();
        String baselineLabel = result.baseline().label();
        List<ResultRow> rows = new ArrayList<>(List.of(toResultRow("trained", result.trainingImprovement())));
        if (result.heldOutImprovement() != null) {
            rows.add(toResultRow("unseen", result.heldOutImprovement()));
        }
        ConfidenceInterval gain = result.trainingImprovement().difference();
        String verdict = gain.hasBounds() && !gain.contains(0)
                ? describeLead(tunedLabel, baselineLabel, gain.value()) + " against the training opponents."
                : "No clear difference between " + tunedLabel + " and " + baselineLabel + ".";
        String description =
                result.getVerdict().getDescription() + " " + run.terms().describe() + "; "
                        + run.fitness().describe(run.opponents().scoring());
        return new ResultTable(verdict, description, "Opponents", List.of("Before", "After", "Gain"), false, rows);
    }

    /** The last of {@code rows} holds the overall difference. */
    private static ResultTable ofComparison(
            String labelA, String labelB, String description, Verdict verdict, double margin, List<ResultRow> rows) {
        String sentence = switch (verdict) {
            case STRONGER, WEAKER ->
                describeLead(labelA, labelB, rows.getLast().estimate().value()) + ".";
            case WITHIN_MARGIN -> labelA + " and " + labelB + " differ by less than " + margin + ".";
            case UNDECIDED -> "Undecided between " + labelA + " and " + labelB + ".";
        };
        return new ResultTable(
                sentence,
                "A is " + labelA + " and B is " + labelB + ". " + description,
                "Opponent",
                List.of("A", "B", "A − B"),
                false,
                rows);
    }

    /** {@code difference} is the first bot's score minus the second's. */
    private static String describeLead(String firstLabel, String secondLabel, double difference) {
        return (difference > 0 ? firstLabel : secondLabel) + " is stronger than "
                + (difference > 0 ? secondLabel : firstLabel) + ", by " + formatNumber(Math.abs(difference));
    }

    private static ResultRow toResultRow(Comparison.Row row, boolean total) {
        return ResultRow.of(row.name(), List.of(row.scoreA(), row.scoreB()), row.difference(), row.battles(), total);
    }

    private static ResultRow toResultRow(String name, FitnessImprovement gain) {
        return ResultRow.of(name, List.of(gain.before(), gain.after()), gain.difference(), gain.battleCount(), true);
    }

    private static String formatNumber(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
