package sabot.control;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.BattleMessageEvent;
import robocode.control.events.IBattleListener;
import robocode.control.events.RoundStartedEvent;
import robocode.control.events.TurnEndedEvent;

/** The Control API's battle listeners. A listener's exception is reported, and the battle continues. */
final class BattleListenerRegistry {
    private final List<IBattleListener> listeners = new CopyOnWriteArrayList<>();
    private volatile boolean needsTurnSnapshots;
    private volatile boolean needsRoundSnapshots;

    static boolean isLoggingEnabled(String property) {
        return Boolean.parseBoolean(System.getProperty(property, "true"));
    }

    /** As in classic, a listener that is added twice receives each event twice. */
    synchronized void add(IBattleListener listener) {
        listeners.add(listener);
        updateSnapshotFlags();
    }

    synchronized void remove(IBattleListener listener) {
        listeners.remove(listener);
        updateSnapshotFlags();
    }

    /**
     * Creating a snapshot takes longer than running a turn, so snapshots are enabled only if a listener overrides their
     * handler.
     */
    private void updateSnapshotFlags() {
        needsTurnSnapshots = isHandledByAnyListener("onTurnEnded", TurnEndedEvent.class);
        needsRoundSnapshots = isHandledByAnyListener("onRoundStarted", RoundStartedEvent.class);
    }

    private boolean isHandledByAnyListener(String methodName, Class<?> eventClass) {
        return listeners.stream().anyMatch(listener -> {
            try {
                return listener.getClass().getMethod(methodName, eventClass).getDeclaringClass() != BattleAdaptor.class;
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException("IBattleListener does not declare " + methodName, e);
            }
        });
    }

    boolean needsTurnSnapshots() {
        return needsTurnSnapshots;
    }

    boolean needsRoundSnapshots() {
        return needsRoundSnapshots;
    }

    void notifyListeners(Consumer<IBattleListener> notification) {
        for (IBattleListener listener : listeners) {
            try {
                notification.accept(listener);
            } catch (RuntimeException | Error e) {
                notifyError(listener.getClass().getName() + " threw " + e, e);
            }
        }
    }

    void notifyMessage(String text) {
        notifyListeners(listener -> listener.onBattleMessage(new BattleMessageEvent(text)));
    }

    void notifyError(String text, @Nullable Throwable cause) {
        if (isLoggingEnabled("logErrors")) {
            DefaultControlApiProvider.printMessage(text);
        }
        for (IBattleListener listener : listeners) {
            try {
                listener.onBattleError(new BattleErrorEvent(text, cause));
            } catch (RuntimeException | Error e) {
                DefaultControlApiProvider.printMessage(listener.getClass().getName() + " threw " + e);
            }
        }
    }
}
