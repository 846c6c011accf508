package sabot.host.peer;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import robocode.MessageEvent;
import robocode.robotinterfaces.peer.ITeamRobotPeer;
import sabot.engine.ExecCommands;
import sabot.engine.Tank;
import sabot.engine.Team;
import sabot.engine.TeamMessage;
import sabot.sandbox.hooks.RobotObjectInputStream;

/** The peer of a {@code TeamRobot}: adds teammates and messages. Messages are serialized, so no object is shared. */
final class TeamPeer extends AdvancedPeer implements ITeamRobotPeer {
    private static final int MAX_MESSAGE_BYTES = 32_768;

    TeamPeer(RobotProxy proxy) {
        super(proxy);
    }

    /** Deserializes and queues the received messages. This runs robot code, so call it on the robot's thread. */
    static void deliverMessages(RobotProxy proxy) {
        List<TeamMessage> receivedMessages = List.copyOf(proxy.tank.getMessages());
        proxy.tank.getMessages().clear();
        if (!proxy.type.isTeamRobot()) {
            return;
        }
        for (TeamMessage message : receivedMessages) {
            try (ObjectInputStream in = new RobotObjectInputStream(new ByteArrayInputStream(message.content()))) {
                proxy.events.add(new MessageEvent(message.sender(), (Serializable) in.readObject()));
            } catch (IOException | ClassNotFoundException e) {
                proxy.sandbox.printUncaught(e);
            }
        }
    }

    @Override
    public String @Nullable [] getTeammates() {
        Team team = countGetCall().tank.team();
        if (!team.isDeclaredTeam()) {
            return null;
        }
        return team.members().stream()
                .filter(member -> member != proxy.tank)
                .map(Tank::name)
                .toArray(String[]::new);
    }

    @Override
    public boolean isTeammate(@Nullable String name) {
        for (Tank member : countGetCall().tank.team().members()) {
            if (member.name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void broadcastMessage(Serializable message) throws IOException {
        sendMessage(null, message);
    }

    @Override
    public void sendMessage(@Nullable String recipient, Serializable message) throws IOException {
        ExecCommands commands = countSetCall().commands;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(message);
            out.flush();
            if (bytes.size() > MAX_MESSAGE_BYTES) {
                throw new IOException(
                        "a message may have " + MAX_MESSAGE_BYTES + " bytes, and this has " + bytes.size());
            }
        } catch (IOException e) {
            proxy.sandbox.printUncaught(e);
            throw e;
        }
        if (commands.messages.isEmpty()) {
            commands.messages = new ArrayList<>();
        }
        commands.messages.add(new TeamMessage(getName(), recipient, bytes.toByteArray()));
    }

    @Override
    public List<MessageEvent> getMessageEvents() {
        return countGetCall().events.getPendingEvents(MessageEvent.class);
    }
}
