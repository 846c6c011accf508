package sabot.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sabot.common.Directories;
import sabot.conformance.Checkout;
import sabot.host.worker.Processes;

/** A temporary working directory for {@code sabot} commands. Closing it ends them and deletes the directory. */
final class SabotWorkspace implements AutoCloseable {
    /** A started command, whose standard output and standard error are redirected to files. */
    record SabotProcess(Process process, Path outputFile, Path errorFile) {
        int waitForExit() {
            return Processes.waitForExit(process);
        }

        /** Waits for the command and returns its standard output. Throws if its exit status is not 0. */
        String waitForOutput() throws IOException {
            if (waitForExit() != 0) {
                throw new IOException("sabot exited with status " + process.exitValue() + ": " + readErrors());
            }
            return Files.readString(outputFile);
        }

        String readErrors() throws IOException {
            return Files.readString(errorFile).strip();
        }
    }

    private final Path directory = Files.createTempDirectory("sabot-benchmark");
    private final List<Process> processes = new ArrayList<>();

    /** Also builds Sabot if necessary, so that no later command's time includes the build. */
    SabotWorkspace() throws IOException {
        runCommand("--version");
    }

    Path resolve(String relativePath) {
        return directory.resolve(relativePath);
    }

    /** Runs {@code sabot} and returns its standard output. Arguments are as for {@link #startCommand}. */
    String runCommand(Object... arguments) throws IOException {
        return startCommand(arguments).waitForOutput();
    }

    /** Starts {@code sabot}. A list contributes its elements, and any other argument its string form. */
    SabotProcess startCommand(Object... arguments) throws IOException {
        return startWithPrefix(List.of(), arguments);
    }

    /** Starts {@code sabot} through {@code prefix}, which is a wrapper command such as {@code taskset -c 0}. */
    SabotProcess startWithPrefix(List<String> prefix, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(prefix);
        command.add(Checkout.getLauncherPath());
        for (Object argument : arguments) {
            (argument instanceof List<?> list ? list : List.of(argument)).forEach(item -> command.add(item.toString()));
        }
        Path outputFile = resolve(processes.size() + ".out");
        Path errorFile = resolve(processes.size() + ".err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(outputFile.toFile())
                .redirectError(errorFile.toFile());
        // A killed command cannot delete its temporary files.
        builder.environment().put("SABOT_JAVA_OPTS", "-Djava.io.tmpdir=" + directory);
        processes.add(builder.start());
        return new SabotProcess(processes.getLast(), outputFile, errorFile);
    }

    @Override
    public void close() {
        processes.forEach(Process::destroy);
        processes.forEach(Processes::waitForExit);
        Directories.deleteRecursively(directory);
    }
}
