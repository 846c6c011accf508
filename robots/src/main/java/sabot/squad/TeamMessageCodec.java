package sabot.squad;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sabot.tracking.Point;

/**
 * Encodes team messages: the sender's world model and, from the commander, each unit's task. A message is a byte array,
 * which the engine copies many times faster than an object graph.
 */
final class TeamMessageCodec {
    private static final Task.Kind[] KINDS = Task.Kind.values();

    private TeamMessageCodec() {}

    static byte[] encodeMessage(WorldModel world, Map<RobotObservation, Task> assignments) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        writeObservations(world.teammates, out);
        writeObservations(world.enemies, out);
        out.writeShort(assignments.size());
        for (Map.Entry<RobotObservation, Task> assignment : assignments.entrySet()) {
            out.writeUTF(assignment.getKey().name);
            out.writeByte(assignment.getValue().kind.ordinal());
            out.writeUTF(assignment.getValue().subject);
            writePoint(assignment.getValue().location, out);
        }
        return bytes.toByteArray();
    }

    /** Adds the message's observations to {@code world}, and returns the task for {@code recipientName}, or null. */
    static @Nullable Task decodeMessage(byte[] message, WorldModel world, String recipientName) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(message));
        readObservations(in, world, true);
        readObservations(in, world, false);
        for (int remainingCount = in.readShort(); remainingCount > 0; remainingCount--) {
            boolean isForRecipient = in.readUTF().equals(recipientName);
            Task task = new Task(KINDS[in.readByte()], in.readUTF(), readPoint(in));
            if (isForRecipient) {
                return task;
            }
        }
        return null;
    }

    private static void writeObservations(List<RobotObservation> observations, DataOutputStream out)
            throws IOException {
        out.writeShort(observations.size());
        for (RobotObservation observation : observations) {
            out.writeUTF(observation.name);
            writePoint(observation.position, out);
            out.writeDouble(observation.energy);
            out.writeLong(observation.turn);
        }
    }

    private static void readObservations(DataInputStream in, WorldModel world, boolean areTeammates)
            throws IOException {
        for (int remainingCount = in.readShort(); remainingCount > 0; remainingCount--) {
            world.recordObservation(
                    new RobotObservation(in.readUTF(), readPoint(in), in.readDouble(), in.readLong()), areTeammates);
        }
    }

    private static void writePoint(Point point, DataOutputStream out) throws IOException {
        out.writeDouble(point.x);
        out.writeDouble(point.y);
    }

    private static Point readPoint(DataInputStream in) throws IOException {
        return new Point(in.readDouble(), in.readDouble());
    }
}
