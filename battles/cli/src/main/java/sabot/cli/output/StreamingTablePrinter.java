package sabot.cli.output;

import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints CSV and JSON rows in batches, with bounded memory. An aligned table is buffered until its last row. */
public final class StreamingTablePrinter {
    private static final int BATCH_SIZE = 1000;

    private final OutputFormat format;
    private final PrintWriter out;
    private List<String> columns = List.of();
    private Table pendingRows = new Table();
    private @Nullable JsonPrinter json;
    private long rowCount;

    public StreamingTablePrinter(OutputFormat format, PrintWriter out) {
        this.format = format;
        this.out = out;
    }

    public void start(List<String> names) {
        columns = names;
        pendingRows = new Table(columns);
        if (format == OutputFormat.CSV) {
            pendingRows.print(format, out);
        } else if (format == OutputFormat.JSON) {
            json = JsonPrinter.startArray(out);
        }
    }

    public void add(List<@Nullable Object> cells) {
        pendingRows.addRow(cells);
        if (++rowCount % BATCH_SIZE == 0 && format != OutputFormat.TABLE) {
            flush();
        }
    }

    public void finish() {
        flush();
        if (json != null) {
            json.close();
        }
    }

    private void flush() {
        if (json != null) {
            pendingRows.toMaps().forEach(json::add);
        } else if (format == OutputFormat.CSV) {
            pendingRows.printCsvRows(out);
        } else {
            pendingRows.print(format, out);
        }
        pendingRows = new Table(columns);
    }
}
