package sabot.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sabot.host.worker.Processes;

/**
 * The resource usage of a sequence of commands, measured with GNU time.
 *
 * @param seconds the total wall time; infinite after a timeout
 * @param peakMegabytes the peak resident memory of the largest process
 * @param output the standard output of the last command
 */
record ProcessMeasurement(double seconds, double cpuSeconds, long peakMegabytes, String output) {
    private static final int TIMEOUT_EXIT_STATUS = 124;

    static ProcessMeasurement measureCommands(List<List<String>> commands, Path directory) throws IOException {
        return measureWithTimeout(Double.POSITIVE_INFINITY, commands, directory);
    }

    /** Runs {@code commands} in {@code directory}, and ends a command that exceeds {@code timeoutSeconds}. */
    static ProcessMeasurement measureWithTimeout(double timeoutSeconds, List<List<String>> commands, Path directory)
            throws IOException {
        Path usageFile = directory.resolve("usage");
        Path errorFile = directory.resolve("errors");
        ProcessMeasurement total = new ProcessMeasurement(0, 0, 0, "");
        for (List<String> command : commands) {
            ProcessBuilder timedCommand = new ProcessBuilder(
                    "time",
                    "-f",
                    "%U %S %M",
                    "-o",
                    usageFile.toString(),
                    "timeout",
                    "--foreground",
                    "" + timeoutSeconds);
            timedCommand.command().addAll(command);
            long startNanos = System.nanoTime();
            Process process = timedCommand
                    .directory(directory.toFile())
                    .redirectError(errorFile.toFile())
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            int status = Processes.waitForExit(process);
            double seconds = (System.nanoTime() - startNanos) / 1e9;
            if (status == TIMEOUT_EXIT_STATUS) {
                return new ProcessMeasurement(Double.POSITIVE_INFINITY, 0, 0, "");
            }
            if (status != 0) {
                throw new IOException(command + " failed: " + Files.readString(errorFile));
            }
            String[] usageFields = Files.readString(usageFile).strip().split(" ", -1);
            total = new ProcessMeasurement(
                    total.seconds + seconds,
                    total.cpuSeconds + Double.parseDouble(usageFields[0]) + Double.parseDouble(usageFields[1]),
                    Math.max(total.peakMegabytes, Long.parseLong(usageFields[2]) / 1024),
                    output);
        }
        return total;
    }
}
