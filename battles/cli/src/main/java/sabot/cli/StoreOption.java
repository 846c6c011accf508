package sabot.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;
import sabot.arena.store.ResultStore;

/** The {@code --store} option. */
final class StoreOption {
    @Option(names = "--store", paramLabel = "FILE", description = "The result store (default: .sabot/results.db).")
    Path file = ResultStore.DEFAULT_FILE;

    ResultStore openReadOnly() {
        return ResultStore.openReadOnly(file);
    }
}
