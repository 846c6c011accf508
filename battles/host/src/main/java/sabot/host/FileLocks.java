package sabot.host;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** Exclusive locks on files, against other processes and other threads. They are not reentrant. */
public final class FileLocks implements Closeable {
    /** Excludes other threads: a file lock belongs to the whole JVM, so locking it again throws instead of blocking. */
    private static final Map<Path, Semaphore> SEMAPHORES_BY_FILE = new ConcurrentHashMap<>();

    private final Deque<Closeable> releaseActions = new ArrayDeque<>();

    private FileLocks() {}

    /**
     * Creates any missing {@code files}, and blocks until all are locked. Locks them in path order to prevent deadlock.
     */
    public static FileLocks acquire(Collection<Path> files) throws IOException {
        SortedSet<Path> realFiles = new TreeSet<>();
        for (Path file : files) {
            Path directory = Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            realFiles.add(directory.toRealPath().resolve(file.getFileName()));
        }
        FileLocks locks = new FileLocks();
        try {
            for (Path file : realFiles) {
                locks.lockFile(file);
            }
        } catch (IOException | RuntimeException e) {
            locks.close();
            throw e;
        }
        return locks;
    }

    private void lockFile(Path file) throws IOException {
        Semaphore semaphore = SEMAPHORES_BY_FILE.computeIfAbsent(file, _ -> new Semaphore(1, true));
        semaphore.acquireUninterruptibly();
        releaseActions.push(semaphore::release);
        FileChannel channel = FileChannel.open(file, CREATE, WRITE);
        releaseActions.push(channel);
        channel.lock();
    }

    @Override
    public void close() throws IOException {
        Closeable action = releaseActions.poll();
        if (action != null) {
            try {
                action.close();
            } finally {
                close();
            }
        }
    }
}
