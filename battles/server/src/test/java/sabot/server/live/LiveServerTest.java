package sabot.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.engine.BadInputException;

class LiveServerTest {
    private static final String STEP_COMMAND = "[{\"step\": true}]";

    private final List<WorkerCommand> commands = new CopyOnWriteArrayList<>();
    private final BattleController controller = new BattleController(commands::add, () -> {}, null);
    private LiveServer server;
    private URI address;

    @BeforeEach
    void startServer() throws IOException {
        server = new LiveServer(0, new SseBroadcaster(), controller);
        var _ = controller.addPage("page");
        address = server.getAddress();
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    /** Writes the request to a socket, because HTTP clients set the Host header themselves. */
    private int postRequest(String path, String host, String origin, String body) throws IOException {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            String request = "POST %s HTTP/1.1\r\nHost: %s\r\nOrigin: %s\r\nContent-Length: %d\r\n\r\n%s"
                    .formatted(path, host, origin, body.length(), body);
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
        }
    }

    private int postSameOrigin(String body) throws IOException {
        return postRequest(
                address.getPath() + "commands?page", address.getAuthority(), "http://" + address.getAuthority(), body);
    }

    @Test
    void acceptsSameOriginCommands() throws IOException {
        assertEquals("127.0.0.1", address.getHost());
        assertEquals(204, postSameOrigin(STEP_COMMAND));
        assertEquals(List.of(new WorkerCommand.Step()), commands);
    }

    @Test
    void rejectsForeignOriginsForeignHostsAndPathsWithoutToken() throws IOException {
        String path = address.getPath() + "commands?page";
        String authority = address.getAuthority();
        assertEquals(403, postRequest(path, authority, "http://site.example", STEP_COMMAND));
        assertEquals(403, postRequest(path, authority, "http://127.0.0.1:1", STEP_COMMAND));
        assertEquals(403, postRequest(path, authority, "null", STEP_COMMAND));
        assertEquals(403, postRequest(path, "site.example", "http://site.example", STEP_COMMAND));
        assertEquals(403, postRequest("/commands", authority, "http://" + authority, STEP_COMMAND));
        assertEquals(List.of(), commands);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "null", "[null]", "{}", "[{\"pace\": \"fast\"}]", "[{\"input\": {\"type\": \"SHOUT\"}}]"})
    void rejectsMalformedCommands(String body) throws IOException {
        assertEquals(400, postSameOrigin(body));
        assertEquals(List.of(), commands);
    }

    @Test
    void reportsPortInUse() {
        BadInputException error = assertThrows(
                BadInputException.class, () -> new LiveServer(address.getPort(), new SseBroadcaster(), controller));
        assertTrue(error.getMessage().contains("port " + address.getPort()));
    }
}
