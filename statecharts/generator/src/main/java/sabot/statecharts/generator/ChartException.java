package sabot.statecharts.generator;

/** An error in a chart. The message is one line: the file, the line number if there is one, and the cause. */
public final class ChartException extends IllegalArgumentException {
    ChartException(String message) {
        super(message.replaceAll("\\p{Cc}", "?"));
    }
}
