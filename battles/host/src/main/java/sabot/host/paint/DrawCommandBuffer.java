package sabot.host.paint;

import java.util.ArrayList;
import java.util.List;

/** Buffers one robot's draw commands. Its graphics object and all copies of that object share the buffer. */
final class DrawCommandBuffer {
    /** Classic's limit per turn, applied here to characters. */
    static final int CAPACITY = 64 * 1024;

    private static final int OVERHEAD_PER_COMMAND = 8;

    private List<DrawCommand> commands = new ArrayList<>();
    private int usedCapacity;
    private boolean recording;

    void setRecording(boolean enabled) {
        recording = enabled;
    }

    boolean acceptsCommands() {
        return recording && usedCapacity < CAPACITY;
    }

    synchronized void add(DrawCommand command) {
        usedCapacity += Math.min(command.getCharacterCount(), CAPACITY) + OVERHEAD_PER_COMMAND;
        if (usedCapacity <= CAPACITY) {
            commands.add(command);
        }
    }

    synchronized List<DrawCommand> takeCommands() {
        List<DrawCommand> taken = commands;
        commands = new ArrayList<>();
        usedCapacity = 0;
        return taken;
    }
}
