package sabot.server.live;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_NO_CONTENT;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sabot.engine.BadInputException;
import sabot.viewer.PageJson;
import sabot.viewer.PageTemplate;

/**
 * Serves the live page, its event stream, finished rounds and the command endpoint on the loopback address. A random token in the path
 * excludes other local users, and the Host and Origin checks exclude other web sites.
 */
final class LiveServer implements AutoCloseable {
    private static final String LOOPBACK_ADDRESS = "127.0.0.1";
    private static final int MAX_COMMAND_BYTES = 1 << 20;
    private static final long HEARTBEAT_MILLIS = 250;
    /** Captures the battle id and the round index. */
    private static final Pattern ROUND_ROUTE = Pattern.compile("GET /rounds/(\\d{1,9})/(\\d{1,9})");

    private final HttpServer server;
    private final ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();
    private final String rootPath = "/" + UUID.randomUUID().toString().replace("-", "") + "/";
    private final byte[] pageHtml = PageTemplate.LIVE.renderHtml(Map.of()).getBytes(UTF_8);
    private final SseBroadcaster broadcaster;
    private final BattleController controller;

    /** Starts listening on {@code port}, or on any free port if it is 0. */
    LiveServer(int port, SseBroadcaster broadcaster, BattleController controller) throws IOException {
        this.broadcaster = broadcaster;
        this.controller = controller;
        // Disables Nagle's algorithm, which delays each small message until the previous one is acknowledged.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral(LOOPBACK_ADDRESS), port), 0);
        } catch (BindException | IllegalArgumentException e) {
            throw new BadInputException("cannot listen on port " + port + ": " + e.getMessage(), e);
        }
        server.setExecutor(executor);
        server.createContext("/", this::handleRequest);
        server.start();
    }

    URI getAddress() {
        return URI.create(
                "http://" + LOOPBACK_ADDRESS + ":" + server.getAddress().getPort() + rootPath);
    }

    private void handleRequest(HttpExchange exchange) throws IOException {
        try (exchange) {
            Headers responseHeaders = exchange.getResponseHeaders();
            responseHeaders.set("Cache-Control", "no-store");
            responseHeaders.set("X-Frame-Options", "DENY");
            responseHeaders.set("Cross-Origin-Resource-Policy", "same-origin");
            String path = exchange.getRequestURI().getRawPath();
            if (!isSameOrigin(exchange.getRequestHeaders()) || !path.startsWith(rootPath)) {
                exchange.sendResponseHeaders(HTTP_FORBIDDEN, -1);
                return;
            }
            String pageId = String.valueOf(exchange.getRequestURI().getRawQuery());
            String route = exchange.getRequestMethod() + " /" + path.substring(rootPath.length());
            switch (route) {
                case "GET /" -> {
                    responseHeaders.set("Content-Type", "text/html; charset=utf-8");
                    exchange.sendResponseHeaders(HTTP_OK, pageHtml.length);
                    exchange.getResponseBody().write(pageHtml);
                }
                case "GET /events" -> streamEvents(exchange, pageId);
                case "POST /commands" ->
                    exchange.sendResponseHeaders(
                            dispatchCommands(exchange, pageId) ? HTTP_NO_CONTENT : HTTP_BAD_REQUEST, -1);
                default -> sendRound(exchange, ROUND_ROUTE.matcher(route));
            }
        }
    }

    /** Accepts any port, because an SSH tunnel may forward from a different one. */
    private static boolean isSameOrigin(Headers requestHeaders) {
        String host = String.valueOf(requestHeaders.getFirst("Host"));
        String origin = requestHeaders.getFirst("Origin");
        return host.matches("(127\\.0\\.0\\.1|localhost)(:\\d+)?")
                && (origin == null || origin.equals("http://" + host));
    }

    private void sendRound(HttpExchange exchange, Matcher route) throws IOException {
        Optional<byte[]> round = route.matches()
                ? broadcaster.findRound(Integer.parseInt(route.group(1)), Integer.parseInt(route.group(2)))
                : Optional.empty();
        if (round.isEmpty()) {
            exchange.sendResponseHeaders(HTTP_NOT_FOUND, -1);
            return;
        }
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.getResponseHeaders().set("Content-Encoding", "gzip");
        exchange.sendResponseHeaders(HTTP_OK, round.get().length);
        exchange.getResponseBody().write(round.get());
    }

    private void streamEvents(HttpExchange exchange, String pageId) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
        BattleController.PageState page = controller.addPage(pageId);
        SseBroadcaster.SseClient client = broadcaster.addClient();
        try {
            exchange.sendResponseHeaders(HTTP_OK, 0);
            OutputStream out = exchange.getResponseBody();
            while (!client.disconnected) {
                // The heartbeat detects a closed connection, which only a write can do.
                String message = client.queue.poll(HEARTBEAT_MILLIS, TimeUnit.MILLISECONDS);
                out.write((message == null ? ":\n\n" : message).getBytes(UTF_8));
                if (client.queue.isEmpty()) {
                    out.flush();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            broadcaster.removeClient(client);
            controller.removePage(page);
        }
    }

    private boolean dispatchCommands(HttpExchange exchange, String pageId) throws IOException {
        PlaybackCommand[] commands = PageJson.parseJson(
                        exchange.getRequestBody().readNBytes(MAX_COMMAND_BYTES), PlaybackCommand[].class)
                .orElse(null);
        if (commands == null || Arrays.asList(commands).contains(null)) {
            return false;
        }
        for (PlaybackCommand command : commands) {
            controller.handleCommand(pageId, command);
        }
        return true;
    }

    @Override
    public void close() {
        server.stop(0);
        executor.shutdownNow();
    }
}
