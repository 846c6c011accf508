package sabot.host.worker;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.List;
import sabot.engine.BadInputException;
import sabot.host.BattleResult;

/** A message from a worker process to its parent. */
sealed interface WorkerReply extends Serializable permits WorkerReply.BattleEnd, ObserverMessage {
    /** The last message of a battle. */
    sealed interface BattleEnd extends WorkerReply {}

    /** The battle completed. {@code robotBytes} is by tank index, and is empty unless it was requested. */
    record Completed(BattleResult result, List<Long> robotBytes) implements BattleEnd {}

    /** The heap is full. {@code robotBytes} holds a lower bound on the memory that each robot needs, by tank index. */
    record OutOfMemory(List<Long> robotBytes) implements BattleEnd {}

    /** A robot has exceeded the time limit for unmetered code, and the process exits. */
    record RobotStuck(int robotIndex) implements BattleEnd {}

    /** The battle failed for a reason that no robot is responsible for. */
    record Failed(FailureKind kind, String message) implements BattleEnd {
        RuntimeException toException() {
            return switch (kind) {
                case BAD_INPUT -> new BadInputException(message);
                case IO_ERROR -> new UncheckedIOException(message, new IOException(message));
                case INTERNAL_ERROR -> new IllegalStateException("the worker failed: " + message);
            };
        }
    }

    enum FailureKind {
        BAD_INPUT,
        IO_ERROR,
        INTERNAL_ERROR
    }
}
