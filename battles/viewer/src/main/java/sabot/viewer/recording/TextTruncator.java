package sabot.viewer.recording;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import sabot.viewer.recording.Chunk.RobotTimeline;

/** Truncates the text in a chunk. The state property is never truncated, because the chart would show a wrong state. */
public final class TextTruncator {
    /** Appended at the point of truncation, so that an outdated debug value is not mistaken for the current one. */
    static final String TRUNCATION_MARKER = "[truncated until the end of this round]";

    private final int maxLength;
    private final Set<Integer> truncatedRobots = new TreeSet<>();

    /** Limits each robot to {@code maxLength} characters of console text, and as many of debug values. */
    public TextTruncator(int maxLength) {
        this.maxLength = maxLength;
    }

    /** Returns the smallest {@code maxLength} that truncates nothing in {@code chunk}. */
    public static int getMaxTextLength(Chunk chunk) {
        return chunk.timelines().stream()
                .mapToInt(timeline -> Math.max(
                        sumLengths(timeline.console()),
                        timeline.debug().size()
                                * timeline.debug().values().stream()
                                        .mapToInt(TextTruncator::sumLengths)
                                        .max()
                                        .orElse(0)))
                .max()
                .orElse(0);
    }

    public Chunk truncateChunk(Chunk chunk) {
        List<RobotTimeline> timelines = new ArrayList<>();
        for (RobotTimeline timeline : chunk.timelines()) {
            int robotIndex = timelines.size();
            Map<String, SparseTimeSeries<String>> debug = new LinkedHashMap<>();
            timeline.debug()
                    .forEach((key, series) -> debug.put(
                            key,
                            key.equals(ChartInfo.STATE_PROPERTY)
                                    ? series
                                    : truncateSeries(
                                            series, maxLength / timeline.debug().size(), robotIndex)));
            timelines.add(new RobotTimeline(
                    timeline.columns(),
                    timeline.events(),
                    truncateSeries(timeline.console(), maxLength, robotIndex),
                    debug,
                    timeline.paint()));
        }
        return new Chunk(chunk.round(), chunk.turnCount(), timelines, chunk.bullets(), chunk.explosions());
    }

    /** Returns the indexes of the robots whose text was truncated. */
    public Set<Integer> getTruncatedRobots() {
        return truncatedRobots;
    }

    private SparseTimeSeries<String> truncateSeries(SparseTimeSeries<String> series, int lengthLimit, int robotIndex) {
        SparseTimeSeries<String> truncated = new SparseTimeSeries<>();
        int remainingLength = lengthLimit;
        int turn = 0;
        for (int i = 0; i < series.values.size(); i++) {
            String text = series.values.get(i);
            turn += series.gaps.get(i);
            if (text.length() > remainingLength) {
                truncated.add(turn, text.substring(0, remainingLength) + TRUNCATION_MARKER);
                truncatedRobots.add(robotIndex);
                break;
            }
            truncated.add(turn, text);
            remainingLength -= text.length();
        }
        return truncated;
    }

    private static int sumLengths(SparseTimeSeries<String> series) {
        return series.values.stream().mapToInt(String::length).sum();
    }
}
