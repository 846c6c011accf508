package sabot.host.worker;

import java.io.Serializable;

/** A message to or from the observer of the running battle. */
record ObserverMessage(Serializable content) implements WorkerRequest, WorkerReply {}
