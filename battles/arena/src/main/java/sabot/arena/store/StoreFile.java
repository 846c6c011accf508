package sabot.arena.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import sabot.common.FileErrors;
import sabot.common.OutputFiles;
import sabot.common.TemporaryDirectory;
import sabot.engine.BadInputException;

/**
 * Opens a store's file. SQLite creates a {@code -wal} and a {@code -shm} file beside it even to read, and the owner
 * cannot write while those belong to another user. So only a process that can write the store may create them.
 */
final class StoreFile {
    private static final String WAL_SUFFIX = "-wal";
    private static final String SHM_SUFFIX = "-shm";
    private static final int MAX_COPY_ATTEMPTS = 5;

    private StoreFile() {}

    /** Creates the store if it does not exist, and migrates it if it has an older schema. */
    static Database openForWriting(Path file) {
        requireNotDirectory(file);
        OutputFiles.requireDirectoryPath(file.resolveSibling(""), "cannot write " + file);
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            if (Files.exists(file) && Files.isWritable(file)) {
                deleteUnwritableLogFiles(file.toRealPath());
            }
        } catch (IOException e) {
            throw new BadInputException("cannot open the result store " + file + ": " + FileErrors.describe(e), e);
        }
        return new Database(file, file, "mode=rwc", () -> {}).initializeOrClose(database -> {
            Schema.createOrMigrate(database);
            database.enableWriteAheadLog();
        });
    }

    /** Leaves the store and its directory unchanged. An older schema is migrated in a temporary copy. */
    static Database openForReading(Path file) {
        requireNotDirectory(file);
        if (Files.notExists(file)) {
            throw new BadInputException(
                    "there is no result store at " + file + "; a challenge or tournament creates one");
        }
        try {
            Path realFile = file.toRealPath();
            if (isOwnedAndWritable(realFile)) {
                // Unlike a read-only connection, this one deletes the log files when it closes.
                return openInPlace(file, "mode=rw");
            }
            if (Files.exists(addSuffix(realFile, WAL_SUFFIX)) && Files.exists(addSuffix(realFile, SHM_SUFFIX))) {
                return openInPlace(file, "mode=ro&readonly_shm=1");
            }
            return openCopy(file, copy -> copyIdleStore(realFile, copy));
        } catch (IOException e) {
            throw new StoreException("cannot read the result store " + file + ": " + FileErrors.describe(e), e);
        }
    }

    private static Database openInPlace(Path file, String uriParameters) throws IOException {
        Database database = new Database(file, file, uriParameters, () -> {}).initializeOrClose(Schema::isCurrent);
        if (Schema.isCurrent(database)) {
            return database.initializeOrClose(Database::disableWrites);
        }
        try (database) {
            return openCopy(
                    file, copy -> database.update("VACUUM INTO ?", copy.toUri().toString()));
        }
    }

    private interface Copier {
        void copyTo(Path copy) throws IOException;
    }

    private static Database openCopy(Path file, Copier copier) throws IOException {
        TemporaryDirectory directory = TemporaryDirectory.create("sabot-store");
        Path copy = directory.getPath().resolve("results.db");
        copier.copyTo(copy);
        return new Database(file, copy, "mode=rw", directory::close).initializeOrClose(database -> {
            if (!Schema.isCurrent(database)) {
                Schema.createOrMigrate(database);
            }
            database.disableWrites();
        });
    }

    /** A writer that starts during the copy changes {@code file} only at a checkpoint. The copy is then repeated. */
    private static void copyIdleStore(Path file, Path copy) throws IOException {
        Path walFile = addSuffix(file, WAL_SUFFIX);
        for (int attempt = 0; attempt < MAX_COPY_ATTEMPTS; attempt++) {
            FileTime modifiedTime = Files.getLastModifiedTime(file);
            copyAsWritable(file, copy);
            Files.deleteIfExists(addSuffix(copy, WAL_SUFFIX));
            if (Files.exists(walFile)) {
                copyAsWritable(walFile, addSuffix(copy, WAL_SUFFIX));
            }
            if (Files.getLastModifiedTime(file).equals(modifiedTime)) {
                return;
            }
        }
        throw new IOException("it changed while it was being read; try again");
    }

    private static void copyAsWritable(Path source, Path target) throws IOException {
        Files.copy(source, target, StandardCopyOption.REPLACE_EXISTING);
        if (!target.toFile().setWritable(true)) {
            throw new IOException("cannot make " + target + " writable");
        }
    }

    private static boolean isOwnedAndWritable(Path file) throws IOException {
        String user = ProcessHandle.current().info().user().orElse("");
        return Files.isWritable(file)
                && Files.isWritable(file.resolveSibling(""))
                && Files.getOwner(file).getName().equals(user);
    }

    /** Deletes the WAL and shared-memory files that remain after another user's program has read the store. */
    private static void deleteUnwritableLogFiles(Path file) throws IOException {
        Path walFile = addSuffix(file, WAL_SUFFIX);
        List<Path> unwritableFiles = Stream.of(walFile, addSuffix(file, SHM_SUFFIX))
                .filter(path -> Files.exists(path) && !Files.isWritable(path))
                .toList();
        if (unwritableFiles.isEmpty()) {
            return;
        }
        // Every open SQLite connection holds a shared lock on a range of the file.
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
                FileLock lock = channel.tryLock()) {
            if (lock == null) {
                throw new IOException(
                        "a program of user " + Files.getOwner(unwritableFiles.getFirst()) + " has it open");
            }
            if (unwritableFiles.contains(walFile) && Files.size(walFile) > 0) {
                throw new IOException(
                        walFile + " holds battles and is not writable; its owner must change its permissions");
            }
            for (Path unwritableFile : unwritableFiles) {
                Files.delete(unwritableFile);
            }
        }
    }

    private static void requireNotDirectory(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a directory; a result store is a file");
        }
    }

    private static Path addSuffix(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
