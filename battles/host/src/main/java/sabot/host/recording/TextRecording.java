package sabot.host.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sabot.common.FileErrors;
import sabot.common.OutputFiles;
import sabot.common.TemporaryDirectory;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.worker.ObserverFactory;

/**
 * Writes a trace or console file. A battle's text is spooled to a temporary file until the battle completes, so the
 * output file never holds a partial battle, and is unchanged if no battle completes.
 */
public final class TextRecording implements RecordingSink<byte[]> {
    private final Destination destination;
    private final ObserverFactory<byte[]> observerFactory;
    private final FileChannel spoolFile;

    /** Receives the text of each completed battle. */
    private interface Destination extends Closeable {
        void append(InputStream text) throws IOException;

        @Override
        default void close() throws IOException {}
    }

    private TextRecording(Destination destination, ObserverFactory<byte[]> observerFactory) {
        this.destination = destination;
        this.observerFactory = observerFactory;
        try {
            spoolFile = FileChannel.open(Files.createTempFile("sabot", ".txt"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw TemporaryDirectory.createWriteFailure(e);
        }
    }

    /** Creates a recording that writes CSV with the columns of {@link TraceRows}. */
    public static TextRecording createTrace(Path file) {
        return new TextRecording(
                new FileDestination(file, String.join(",", TraceRows.COLUMNS) + "\n"),
                TextObserver::createTraceObserver);
    }

    /** Creates a recording that writes the robots' console output as lines of {@code round turn name: text}. */
    public static TextRecording createConsole(Path file) {
        return new TextRecording(new FileDestination(file, ""), TextObserver::createConsoleObserver);
    }

    /** Creates a recording that prints the same lines to {@code out}, which it flushes but does not close. */
    public static TextRecording createConsole(Writer out) {
        return new TextRecording(
                text -> {
                    new InputStreamReader(text, UTF_8).transferTo(out);
                    out.flush();
                },
                TextObserver::createConsoleObserver);
    }

    @Override
    public ObserverFactory<byte[]> getObserverFactory() {
        return observerFactory;
    }

    @Override
    public void accept(byte[] text) {
        try {
            Channels.newOutputStream(spoolFile).write(text);
        } catch (IOException e) {
            throw TemporaryDirectory.createWriteFailure(e);
        }
    }

    @Override
    public void restart() {
        try {
            spoolFile.truncate(0);
        } catch (IOException e) {
            throw TemporaryDirectory.createWriteFailure(e);
        }
    }

    @Override
    public void commit(BattlePlan plan, BattleResult result) throws IOException {
        destination.append(Channels.newInputStream(spoolFile.position(0)));
        restart();
    }

    @Override
    public void close() throws IOException {
        spoolFile.close();
        destination.close();
    }

    private static final class FileDestination implements Destination {
        private final Path file;
        private final String header;
        private @Nullable OutputStream out;

        FileDestination(Path file, String header) {
            OutputFiles.requireWritable(file);
            this.file = file;
            this.header = header;
        }

        @Override
        public void append(InputStream text) {
            try {
                if (out == null) {
                    out = Files.newOutputStream(file);
                    out.write(header.getBytes(UTF_8));
                }
                text.transferTo(out);
            } catch (IOException e) {
                throw new UncheckedIOException("cannot write " + file + ": " + FileErrors.describeCause(e), e);
            }
        }

        @Override
        public void close() throws IOException {
            if (out != null) {
                out.close();
            }
        }
    }
}
