package sabot.host.recording;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.HostedBattle;
import sabot.host.worker.ObserverFactory;
import sabot.host.worker.WorkerChannel;

/** Combines several recordings of the same battles, and routes each message to its recording. */
public final class CompositeRecordingSink implements RecordingSink<CompositeRecordingSink.RoutedMessage> {
    private final List<RecordingSink<?>> sinks = new ArrayList<>();

    public <R extends RecordingSink<?>> R add(R recording) {
        sinks.add(recording);
        return recording;
    }

    @Override
    public ObserverFactory<RoutedMessage> getObserverFactory() {
        return new CompositeObserverFactory(sinks.stream()
                .<ObserverFactory<?>>map(RecordingSink::getObserverFactory)
                .toList());
    }

    @Override
    public void accept(RoutedMessage routed) {
        deliver(sinks.get(routed.sinkIndex), routed.message);
    }

    @SuppressWarnings("unchecked") // The message comes from this sink's own observer.
    private static <M extends Serializable> void deliver(RecordingSink<M> sink, Serializable message) {
        sink.accept((M) message);
    }

    @Override
    public void restart() {
        sinks.forEach(RecordingSink::restart);
    }

    @Override
    public void commit(BattlePlan plan, BattleResult result) throws IOException {
        for (RecordingSink<?> sink : sinks) {
            sink.commit(plan, result);
        }
    }

    @Override
    public void close() throws IOException {
        for (RecordingSink<?> sink : sinks) {
            sink.close();
        }
    }

    /** A message for the sink at {@code sinkIndex}. */
    public record RoutedMessage(int sinkIndex, Serializable message) implements Serializable {}

    private record CompositeObserverFactory(List<ObserverFactory<?>> factories)
            implements ObserverFactory<RoutedMessage> {
        @Override
        public BattleObserver createObserver(WorkerChannel<RoutedMessage> channel) {
            List<BattleObserver> observers = new ArrayList<>();
            for (ObserverFactory<?> observerFactory : factories) {
                int sinkIndex = observers.size();
                observers.add(
                        observerFactory.createObserver(message -> channel.send(new RoutedMessage(sinkIndex, message))));
            }
            return observers.isEmpty() ? BattleObserver.NONE : new CompositeBattleObserver(observers);
        }
    }

    private record CompositeBattleObserver(List<BattleObserver> observers) implements BattleObserver {
        @Override
        public void battleStarted(HostedBattle battle) {
            observers.forEach(observer -> observer.battleStarted(battle));
        }

        @Override
        public void roundStarted(HostedBattle battle) {
            observers.forEach(observer -> observer.roundStarted(battle));
        }

        @Override
        public void turnEnded(HostedBattle battle) {
            for (BattleObserver observer : observers) {
                observer.turnEnded(battle);
            }
        }

        @Override
        public void roundEnded(HostedBattle battle) {
            observers.forEach(observer -> observer.roundEnded(battle));
        }

        @Override
        public void battleEnded(HostedBattle battle) {
            observers.forEach(observer -> observer.battleEnded(battle));
        }
    }
}
