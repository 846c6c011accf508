package sabot.conformance;

import java.util.List;
import sabot.conformance.classic.ConformanceCase;
import sabot.conformance.classic.EngineResult;
import sabot.host.recording.BattleDigest;

/**
 * Classic's result for one test case, stored as one line of a golden file.
 *
 * @param digest the digest that {@code sabot run --digest} prints, unless {@code truncated}
 * @param rowCount the number of trace rows that the digest covers
 * @param truncated whether classic executes a fire command twice after these rows, in which case the digest excludes
 *     the later rows and the scores
 */
record GoldenRecord(String digest, int rowCount, boolean truncated, ConformanceCase testCase) {
    static final String COMMENT_PREFIX = "#";

    static GoldenRecord of(ConformanceCase testCase, EngineResult classic) {
        int rowCount = classic.trace().size();
        return new GoldenRecord(
                computeDigest(classic, rowCount, classic.truncated()), rowCount, classic.truncated(), testCase);
    }

    static GoldenRecord parse(String line) {
        String[] fields = line.split(" ", 4);
        return new GoldenRecord(
                fields[0], Integer.parseInt(fields[1]), fields[2].equals("cut"), ConformanceCase.parse(fields[3]));
    }

    /**
     * Returns the digest of the first {@code rowCount} rows of {@code result}, for comparison with a truncated record.
     */
    String computePrefixDigest(EngineResult result) {
        return computeDigest(result, rowCount, true);
    }

    @Override
    public String toString() {
        return digest + " " + rowCount + " " + (truncated ? "cut" : "whole") + " " + testCase;
    }

    private static String computeDigest(EngineResult result, int rowCount, boolean truncated) {
        BattleDigest digest = new BattleDigest();
        result.trace().stream().limit(rowCount).forEach(digest::addRow);
        return digest.finish(truncated ? List.of() : result.results());
    }
}
