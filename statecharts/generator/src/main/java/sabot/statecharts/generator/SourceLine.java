package sabot.statecharts.generator;

/** A line of a chart file, or a part of one. Line numbers start at 1. */
record SourceLine(String file, int number, String text) {
    private static final int MAX_QUOTED_LENGTH = 60;

    SourceLine withText(String newText) {
        return new SourceLine(file, number, newText.strip());
    }

    ChartException createError(String cause) {
        return new ChartException(file + ":" + number + ": " + cause);
    }

    ChartException createSyntaxError() {
        return createError(
                "cannot parse " + quoteText() + "; a transition has the form Searching --> Fighting : [hasTarget]");
    }

    ChartException createUnclosedError() {
        return createError(quoteText() + " is never closed");
    }

    String quoteText() {
        return '"' + (text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text) + '"';
    }
}
