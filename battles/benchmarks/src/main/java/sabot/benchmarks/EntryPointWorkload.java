package sabot.benchmarks;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One workload, run through one of the interfaces that users call.
 *
 * @param unit the unit of {@code smallSize}
 * @param classic null if classic has no equivalent workload
 * @param requiresEqualOutput whether both engines must print the same output
 */
record EntryPointWorkload(
        String name,
        int smallSize,
        String unit,
        CommandFactory sabot,
        @Nullable CommandFactory classic,
        boolean requiresEqualOutput) {
    /** Writes the workload's input files, which is not timed, and returns the commands to time. */
    interface CommandFactory {
        List<List<String>> prepareCommands(int size) throws IOException;
    }
}
