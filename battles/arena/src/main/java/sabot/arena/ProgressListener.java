package sabot.arena;

import sabot.arena.store.BattleRequest;
import sabot.arena.store.Outcome;

/** Receives progress events from an {@link Arena}, on the thread that called the arena. */
public interface ProgressListener {
    ProgressListener NONE = new ProgressListener() {};

    /** Called when the arena starts a request for {@code battleCount} battles. */
    default void onBatchStarted(long battleCount) {}

    /** Called when a battle has been played and stored, or, if {@code reused} is true, has been found in the store. */
    default void onBattleFinished(BattleRequest request, Outcome outcome, boolean reused) {}

    /** Returns a listener that calls this listener and then {@code next}. */
    default ProgressListener andThen(ProgressListener next) {
        ProgressListener first = this;
        return new ProgressListener() {
            @Override
            public void onBatchStarted(long battleCount) {
                first.onBatchStarted(battleCount);
                next.onBatchStarted(battleCount);
            }

            @Override
            public void onBattleFinished(BattleRequest request, Outcome outcome, boolean reused) {
                first.onBattleFinished(request, outcome, reused);
                next.onBattleFinished(request, outcome, reused);
            }
        };
    }
}
