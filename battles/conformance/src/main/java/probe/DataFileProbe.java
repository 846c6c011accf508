package probe;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import robocode.Event;
import robocode.RobocodeFileOutputStream;

/** Exercises static state across rounds, data files and the data quota. */
public class DataFileProbe extends Probe {
    /** Carries the last events of a round into the next round, where they affect the trace. */
    private static final ObservationHash BATTLE_OBSERVATIONS = new ObservationHash();

    @Override
    public void run() {
        observations.record(BATTLE_OBSERVATIONS.nextInt(1 << 30), getDataQuotaAvailable());
        super.run();
    }

    @Override
    void runIteration() {
        if (observations.nextOneIn(150)) {
            File file = getDataFile("data" + observations.nextInt(3));
            observations.record(file.exists(), file.length(), file.getName());
            try {
                rewriteFile(file);
            } catch (IOException quotaExceeded) {
                observations.record("IOException");
            }
            observations.record(getDataQuotaAvailable(), file.length());
        }
        super.runIteration();
    }

    @Override
    void reactToEvent(Event event) {
        BATTLE_OBSERVATIONS.record(event);
    }

    private void rewriteFile(File file) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
            observations.record(in.read());
        }
        try (OutputStream stream = new RobocodeFileOutputStream(file.getPath(), observations.nextOneIn(3))) {
            stream.write(observations.nextInt(256));
            stream.write(new byte[observations.nextInt(120_000)]);
        }
    }
}
