package sabot.server.live;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import sabot.viewer.PageJson;
import sabot.viewer.recording.BattleInfo;
import sabot.viewer.recording.Chunk;
import sabot.viewer.recording.RoundResult;

/** Queues server-sent events for each connected page, and keeps the history that a new page needs. Thread-safe. */
final class SseBroadcaster {
    /** A client with this many unread events is disconnected. Its browser reconnects automatically. */
    private static final int MAX_QUEUE_SIZE = 100_000;

    private static final long MAX_ARCHIVE_BYTES = 64 << 20;

    /** One page's stream of server-sent events. */
    static final class SseClient {
        final BlockingQueue<String> queue = new LinkedBlockingQueue<>();
        volatile boolean disconnected;
    }

    private record BattleEvent(int id, BattleInfo battle) {}

    private final Set<SseClient> clients = new HashSet<>();
    private final LiveStatus status = new LiveStatus();
    /** The current battle's description and round results. */
    private final List<String> battleEvents = new ArrayList<>();
    /** The current round's chunks. Pages request earlier rounds from {@link #archive}. */
    private final List<String> chunkJsons = new ArrayList<>();

    private RoundArchive archive = new RoundArchive(MAX_ARCHIVE_BYTES);
    private int battleId;
    private int roundIndex;

    synchronized SseClient addClient() {
        SseClient client = new SseClient();
        client.queue.addAll(battleEvents);
        chunkJsons.forEach(json -> client.queue.add(formatEvent("chunk", json)));
        client.queue.add(formatEvent("status", PageJson.toJson(status)));
        client.queue.add(formatEvent("ready", "\"\""));
        clients.add(client);
        return client;
    }

    synchronized void removeClient(SseClient client) {
        clients.remove(client);
    }

    synchronized void startBattle(BattleInfo battle) {
        battleEvents.clear();
        chunkJsons.clear();
        archive = new RoundArchive(MAX_ARCHIVE_BYTES);
        roundIndex = -1;
        publishBattleEvent("battle", new BattleEvent(++battleId, battle));
        updateStatus(newStatus -> {
            newStatus.running = true;
            newStatus.firstRoundIndex = 0;
            newStatus.notices = List.of();
            newStatus.ranking = null;
        });
    }

    synchronized void publishChunk(Chunk chunk) {
        if (chunk.round() != roundIndex && !chunkJsons.isEmpty()) {
            archive.addRound(roundIndex, chunkJsons);
            chunkJsons.clear();
            if (archive.getFirstRoundIndex() != status.firstRoundIndex) {
                updateStatus(newStatus -> newStatus.firstRoundIndex = archive.getFirstRoundIndex());
            }
        }
        roundIndex = chunk.round();
        chunkJsons.add(PageJson.toJson(chunk));
        sendToClients(formatEvent("chunk", chunkJsons.getLast()));
    }

    synchronized void publishRoundResult(RoundResult result) {
        publishBattleEvent("round-result", result);
    }

    /** Applies {@code update} to the status, and sends the result to every page. */
    synchronized void updateStatus(Consumer<LiveStatus> update) {
        update.accept(status);
        sendToClients(formatEvent("status", PageJson.toJson(status)));
    }

    /** Returns a finished round as {@link RoundArchive#findRound} does, or empty if its battle has been replaced. */
    synchronized Optional<byte[]> findRound(int requestedBattleId, int requestedRoundIndex) {
        return requestedBattleId == battleId ? archive.findRound(requestedRoundIndex) : Optional.empty();
    }

    private void publishBattleEvent(String name, Object data) {
        battleEvents.add(formatEvent(name, PageJson.toJson(data)));
        sendToClients(battleEvents.getLast());
    }

    private void sendToClients(String event) {
        int maxQueueSize = MAX_QUEUE_SIZE + battleEvents.size() + chunkJsons.size();
        for (SseClient client : clients) {
            client.disconnected = client.disconnected || client.queue.size() > maxQueueSize;
            if (!client.disconnected) {
                client.queue.add(event);
            }
        }
    }

    private static String formatEvent(String name, String json) {
        return "event: " + name + "\ndata: " + json + "\n\n";
    }
}
