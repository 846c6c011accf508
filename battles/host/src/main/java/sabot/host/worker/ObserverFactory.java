package sabot.host.worker;

import java.io.Serializable;
import sabot.host.BattleObserver;

/** Is serialized to the worker process with a battle, and creates that battle's observer there. */
@FunctionalInterface
public interface ObserverFactory<M extends Serializable> extends Serializable {
    BattleObserver createObserver(WorkerChannel<M> channel);
}
