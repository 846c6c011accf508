package sabot.cli.output;

/** The format of results: an aligned table, CSV or JSON. */
public enum OutputFormat {
    TABLE,
    CSV,
    JSON
}
