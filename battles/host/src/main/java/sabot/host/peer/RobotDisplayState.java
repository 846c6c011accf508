package sabot.host.peer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import robocode.Event;
import sabot.host.paint.RobotGraphics;

/**
 * A robot's colours, debug properties and graphics. They do not affect the battle, except that painting runs robot
 * code.
 */
public final class RobotDisplayState {
    /** The robot's colours as ARGB values. They persist across rounds. */
    public record Colors(int body, int gun, int radar, int bullet, int scan) {
        public static final Colors DEFAULT = new Colors(0xFF29298C, 0xFF29298C, 0xFF29298C, 0xFFFFFFFF, 0xFF0000FF);
    }

    /** The arguments of one call of {@code setDebugProperty}. */
    public record DebugUpdate(String key, @Nullable String value) {}

    private static final int MAX_PROPERTY_COUNT = 256;
    private static final int MAX_PROPERTY_LENGTH = 4096;

    int bodyColor = Colors.DEFAULT.body;
    int gunColor = Colors.DEFAULT.gun;
    int radarColor = Colors.DEFAULT.radar;
    int bulletColor = Colors.DEFAULT.bullet;
    int scanColor = Colors.DEFAULT.scan;
    boolean painting;

    @Nullable
    Consumer<Event> eventListener;

    private final Map<String, String> properties = new LinkedHashMap<>();
    private final List<DebugUpdate> pendingUpdates = new ArrayList<>();
    private List<DebugUpdate> submittedUpdates = List.of();
    private boolean recordsUpdates;
    private @Nullable RobotGraphics graphics;

    public Colors getColors() {
        return new Colors(bodyColor, gunColor, radarColor, bulletColor, scanColor);
    }

    /** Returns the latest value of each debug property that was set in the current round. */
    public Map<String, String> getDebugProperties() {
        return Collections.unmodifiableMap(properties);
    }

    public void startRecordingDebugUpdates() {
        recordsUpdates = true;
    }

    /** Returns the updates that were submitted with the latest action, after {@link #startRecordingDebugUpdates}. */
    public List<DebugUpdate> getSubmittedDebugUpdates() {
        return submittedUpdates;
    }

    public RobotGraphics getGraphics() {
        if (graphics == null) {
            graphics = new RobotGraphics();
        }
        return graphics;
    }

    /** Sets whether drawing is recorded and the robot receives a {@code PaintEvent} in each turn. */
    public void setPainting(boolean newPainting) {
        painting = newPainting;
        getGraphics().setRecording(newPainting);
    }

    /** Sets the listener that receives each event as it enters the robot's queue. */
    public void setEventListener(Consumer<Event> listener) {
        eventListener = listener;
    }

    void setDebugProperty(@Nullable String key, @Nullable String value) {
        if (key == null || key.length() > MAX_PROPERTY_LENGTH) {
            return;
        }
        String truncatedValue =
                value == null ? null : value.substring(0, Math.min(value.length(), MAX_PROPERTY_LENGTH));
        if (recordsUpdates && pendingUpdates.size() < MAX_PROPERTY_COUNT) {
            pendingUpdates.add(new DebugUpdate(key, truncatedValue));
        }
        if (truncatedValue == null || truncatedValue.isEmpty()) {
            properties.remove(key);
        } else if (properties.size() < MAX_PROPERTY_COUNT || properties.containsKey(key)) {
            properties.put(key, truncatedValue);
        }
    }

    void submitDebugUpdates() {
        if (recordsUpdates) {
            submittedUpdates = List.copyOf(pendingUpdates);
        }
    }

    /** Called when a new turn arrives. As in classic, an action that ends the round leaves its updates pending. */
    void clearPendingDebugUpdates() {
        if (recordsUpdates) {
            pendingUpdates.clear();
        }
    }

    void startRound() {
        pendingUpdates.clear();
        submittedUpdates = List.of();
        properties.clear();
    }
}
