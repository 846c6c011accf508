package sabot.host.worker;

/** Signals that a battle does not fit in its worker's heap, although no robot holds a large share of it. */
public final class InsufficientMemoryException extends RuntimeException {
    InsufficientMemoryException(int heapMegabytes) {
        super("the battle needs more than " + heapMegabytes + " MB of memory; raise --memory");
    }
}
