package robocode.control;

import java.util.function.Consumer;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.BattleFinishedEvent;
import robocode.control.events.BattleMessageEvent;
import robocode.control.events.BattlePausedEvent;
import robocode.control.events.BattleResumedEvent;
import robocode.control.events.BattleStartedEvent;
import robocode.control.events.IBattleListener;
import robocode.control.events.RoundEndedEvent;
import robocode.control.events.RoundStartedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.events.TurnStartedEvent;

/** Passes every event to one method, as a callback that can be applied to another listener. */
abstract class ForwardingBattleListener implements IBattleListener {
    protected abstract void forwardEvent(Consumer<IBattleListener> callback);

    @Override
    public void onBattleStarted(BattleStartedEvent event) {
        forwardEvent(listener -> listener.onBattleStarted(event));
    }

    @Override
    public void onBattleFinished(BattleFinishedEvent event) {
        forwardEvent(listener -> listener.onBattleFinished(event));
    }

    @Override
    public void onBattleCompleted(BattleCompletedEvent event) {
        forwardEvent(listener -> listener.onBattleCompleted(event));
    }

    @Override
    public void onBattlePaused(BattlePausedEvent event) {
        forwardEvent(listener -> listener.onBattlePaused(event));
    }

    @Override
    public void onBattleResumed(BattleResumedEvent event) {
        forwardEvent(listener -> listener.onBattleResumed(event));
    }

    @Override
    public void onRoundStarted(RoundStartedEvent event) {
        forwardEvent(listener -> listener.onRoundStarted(event));
    }

    @Override
    public void onRoundEnded(RoundEndedEvent event) {
        forwardEvent(listener -> listener.onRoundEnded(event));
    }

    @Override
    public void onTurnStarted(TurnStartedEvent event) {
        forwardEvent(listener -> listener.onTurnStarted(event));
    }

    @Override
    public void onTurnEnded(TurnEndedEvent event) {
        forwardEvent(listener -> listener.onTurnEnded(event));
    }

    @Override
    public void onBattleMessage(BattleMessageEvent event) {
        forwardEvent(listener -> listener.onBattleMessage(event));
    }

    @Override
    public void onBattleError(BattleErrorEvent event) {
        forwardEvent(listener -> listener.onBattleError(event));
    }
}
