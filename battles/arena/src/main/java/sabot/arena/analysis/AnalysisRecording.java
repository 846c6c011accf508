package sabot.arena.analysis;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sabot.common.TemporaryDirectory;
import sabot.host.recording.RecordingSink;
import sabot.host.worker.ObserverFactory;

/** Receives the analysis of one battle. It spools shots and events to a file, because they can exceed the heap. */
final class AnalysisRecording implements RecordingSink<AnalysisMessage> {
    private final AnalysisOptions options;
    private final Supplier<Path> spoolFileFactory;
    private @Nullable Path spoolFile;
    private @Nullable ObjectOutputStream spoolStream;
    private int spooledMessageCount;
    private AnalysisMessage.@Nullable Summary summary;

    AnalysisRecording(AnalysisOptions options, Supplier<Path> spoolFileFactory) {
        this.options = options;
        this.spoolFileFactory = spoolFileFactory;
    }

    @Override
    public ObserverFactory<AnalysisMessage> getObserverFactory() {
        // The lambda is serialized, so it must not capture this object.
        AnalysisOptions capturedOptions = options;
        return channel -> new AnalysisObserver(capturedOptions, channel);
    }

    @Override
    public void accept(AnalysisMessage message) {
        if (message instanceof AnalysisMessage.Summary battleSummary) {
            summary = battleSummary;
            return;
        }
        try {
            if (spoolStream == null) {
                spoolFile = spoolFileFactory.get();
                spoolStream = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(spoolFile)));
            }
            spoolStream.writeObject(message);
            spoolStream.reset();
            spooledMessageCount++;
        } catch (IOException e) {
            throw TemporaryDirectory.createWriteFailure(e);
        }
    }

    @Override
    public void restart() {
        close();
        spoolFile = null;
        spooledMessageCount = 0;
    }

    @Override
    public void close() {
        try {
            if (spoolStream != null) {
                spoolStream.close();
                spoolStream = null;
            }
        } catch (IOException e) {
            throw TemporaryDirectory.createWriteFailure(e);
        }
    }

    AnalysisMessage.Summary getSummary() {
        return requireNonNull(summary, "the battle has not ended");
    }

    /** Reads the spool file, which must be closed. */
    void forEachDetails(Consumer<AnalysisMessage.Details> consumer) {
        if (spoolFile == null) {
            return;
        }
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(spoolFile)))) {
            for (int i = 0; i < spooledMessageCount; i++) {
                consumer.accept((AnalysisMessage.Details) in.readObject());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
