package sabot.statecharts.generator;

import java.util.ArrayList;
import java.util.List;

/** The owner of the charts that the tests compile. Public, since those are loaded by another class loader. */
public final class ChartOwner {
    final List<String> messages = new ArrayList<>();
    long guardBits;
    boolean isLogging = true;

    public boolean isSet(int bitIndex) {
        return (guardBits >>> bitIndex & 1) != 0;
    }

    public void log(Object message) {
        if (isLogging) {
            messages.add(message.toString());
        }
    }
}
