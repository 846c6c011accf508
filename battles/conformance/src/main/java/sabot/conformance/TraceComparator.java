package sabot.conformance;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sabot.conformance.classic.EngineResult;
import sabot.host.recording.ResultRows;
import sabot.host.recording.TraceRows;

/** Compares two results bit for bit. If the expected trace is truncated, only its rows are compared. */
final class TraceComparator {
    private TraceComparator() {}

    static Optional<String> findFirstDifference(EngineResult expected, EngineResult actual) {
        if (expected.hasFailed() || actual.hasFailed()) {
            return Optional.of("no result: " + (expected.hasFailed() ? expected : actual).notes());
        }
        int rowCount = expected.trace().size();
        for (int i = 0; i < rowCount && i < actual.trace().size(); i++) {
            double[] row = expected.trace().get(i);
            int column = Arrays.mismatch(row, actual.trace().get(i));
            if (column >= 0) {
                return Optional.of("round " + (int) row[0] + ", turn " + (int) row[1] + ", robot " + (int) row[2] + ": "
                        + TraceRows.COLUMNS.get(column) + " is "
                        + actual.trace().get(i)[column] + ", not " + row[column]);
            }
        }
        if (rowCount == 0
                || actual.trace().size() < rowCount
                || (actual.trace().size() > rowCount && !expected.truncated())) {
            return Optional.of("the trace has " + actual.trace().size() + " rows, not " + rowCount);
        }
        return expected.truncated() || toScoreRows(expected).equals(toScoreRows(actual))
                ? Optional.empty()
                : Optional.of("the scores are " + toScoreRows(actual) + ", not " + toScoreRows(expected));
    }

    private static List<List<Object>> toScoreRows(EngineResult result) {
        return result.results().stream().map(ResultRows::of).toList();
    }
}
