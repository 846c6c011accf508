package sabot.arena.run;

import java.util.List;
import java.util.function.BooleanSupplier;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;

/**
 * Executes battle plans. A result depends only on its plan, so an implementation may run plans in any process and in
 * any order.
 */
public interface BattleRunner extends AutoCloseable {
    /** Receives each result on the thread that called {@link #run}. */
    interface ResultListener {
        /** Returns false to stop the runner from starting battles. Battles in progress may still be delivered. */
        boolean onResult(int planIndex, BattleResult result);
    }

    /**
     * Plays each plan once. Callers make plans that share robots adjacent, and an implementation should run adjacent
     * plans in the same JVM, to reuse JIT-compiled robot code. If a battle fails, this method delivers the finished
     * results and then throws.
     */
    void run(List<BattlePlan> plans, ResultListener listener);

    /**
     * Like {@link #run(List, ResultListener)}, but polls {@code shouldContinue} while battles run, and cancels them
     * once it returns false. The default implementation lets them finish.
     */
    default void run(List<BattlePlan> plans, ResultListener listener, BooleanSupplier shouldContinue) {
        run(plans, listener);
    }

    @Override
    void close();
}
