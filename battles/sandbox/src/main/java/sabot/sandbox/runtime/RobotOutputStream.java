package sabot.sandbox.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A robot's {@code out}, {@code System.out} and {@code System.err}. Discards output unless capturing is enabled. */
public final class RobotOutputStream extends PrintStream {
    private static final int MAX_BYTES_PER_TURN = 50_000;

    /**
     * The instructions charged per print call. Formatting a line is far slower than the constant cost of a JDK call.
     */
    private static final int PRINT_COST = 250;

    private final Meter meter;
    private @Nullable ByteArrayOutputStream buffer;
    private int printedByteCount;

    RobotOutputStream(Meter meter) {
        super(OutputStream.nullOutputStream(), false, UTF_8);
        this.meter = meter;
    }

    public void startCapturing() {
        if (buffer == null) {
            buffer = new ByteArrayOutputStream();
        }
    }

    public boolean isCapturing() {
        return buffer != null;
    }

    /** Returns and clears the captured text. */
    public String drainText() {
        if (buffer == null || buffer.size() == 0) {
            return "";
        }
        String text = buffer.toString(UTF_8);
        buffer.reset();
        return text;
    }

    /** Prints a line that does not count towards the robot's output limit. */
    public void printSystemMessage(String line) {
        if (buffer != null) {
            buffer.writeBytes((line + "\n").getBytes(UTF_8));
        }
    }

    /** Prints a stack trace without the frames of Sabot and of its callers. */
    void printRobotFrames(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        boolean isHostFrame = false;
        for (String line : trace.toString().lines().toList()) {
            boolean isFrame = line.stripLeading().startsWith("at ");
            isHostFrame = isFrame && (isHostFrame || line.contains("jdk.internal.vm.Continuation"));
            if (!isHostFrame
                    && !(isFrame
                            && (line.contains("sabot.host.")
                                    || line.contains("sabot.sandbox.")
                                    || line.contains("net.sf.robocode.")))) {
                printUnmetered(line + "\n");
            }
        }
    }

    public void resetOutputLimit() {
        printedByteCount = 0;
    }

    @Override
    public void print(@Nullable String text) {
        // The robot is preempted at its next charge, since PrintStream may hold a monitor here.
        meter.fuel -= PRINT_COST;
        printUnmetered(text);
    }

    /** Prints without charging instructions, for output that exists only if the console is captured. */
    private void printUnmetered(@Nullable String text) {
        if (buffer != null) {
            byte[] bytes = String.valueOf(text).getBytes(UTF_8);
            write(bytes, 0, bytes.length);
        }
    }

    @Override
    public void println(@Nullable String text) {
        print(text);
        println();
    }

    @Override
    public void println() {
        print("\n");
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (buffer == null || printedByteCount > MAX_BYTES_PER_TURN) {
            return;
        }
        int remainingBytes = MAX_BYTES_PER_TURN - printedByteCount;
        buffer.write(bytes, offset, Math.min(length, remainingBytes));
        printedByteCount += Math.min(length, remainingBytes + 1);
        if (length > remainingBytes) {
            printSystemMessage("\nSYSTEM: too much output; the rest is dropped until the next action");
        }
    }

    @Override
    public void close() {}
}
