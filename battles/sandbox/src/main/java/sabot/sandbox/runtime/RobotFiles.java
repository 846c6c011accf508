package sabot.sandbox.runtime;

import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sabot.common.TemporaryDirectory;

/**
 * One robot's access to its data directory. A sandboxed robot uses a virtual path for the directory, which is equal on
 * every machine; no exception that it gets shows the real path.
 */
public final class RobotFiles {
    public static final long QUOTA_BYTES = 200_000;

    private static final int MAX_OPEN_WRITERS = 5;
    private static final int MAX_OPEN_READERS = 100;
    private static final int MAX_FILE_COUNT = 10_000;
    private static final Path ROOT = Path.of("/");

    private final Sandbox sandbox;
    private final TemporaryDataDirectory dataDirectory;
    private final DataQuota quota;
    private final boolean trusted;
    private final boolean createsMissingFiles;
    private final Path virtualDirectory;
    private final List<FileOutputStream> writers = new ArrayList<>();
    private final Deque<Closeable> readers = new ArrayDeque<>();
    private @Nullable UncheckedIOException diskFailure;

    RobotFiles(Sandbox sandbox, TemporaryDataDirectory dataDirectory, RobotCode code, boolean createsMissingFiles) {
        this.createsMissingFiles = createsMissingFiles;
        this.sandbox = sandbox;
        this.dataDirectory = dataDirectory;
        quota = new DataQuota(QUOTA_BYTES, dataDirectory, sandbox.getConsole());
        trusted = code.isTrusted();
        virtualDirectory =
                ROOT.resolve("robots/.data/" + code.getMainClass().getName().replace('.', '/') + ".data");
    }

    /** Implements {@code getDataDirectory}. */
    public File getDirectory() {
        return (trusted ? getRealDirectory() : virtualDirectory).toFile();
    }

    /** Implements {@code getDataFile}. */
    public File getFile(String name) {
        if (name.contains("..")) {
            throw new SecurityException("a data file's name may not contain ..");
        }
        File file = new File(getDirectory(), name.replace("*", ""));
        if (createsMissingFiles && getDirectory().equals(file.getParentFile())) {
            try {
                createFile(file.getPath());
            } catch (IOException _) {
                sandbox.getConsole().printSystemMessage("SYSTEM: cannot create the data file " + name);
            }
        }
        return file;
    }

    /** Implements {@code getDataQuotaAvailable}. */
    public long getAvailableQuota() {
        return trusted ? Long.MAX_VALUE - dataDirectory.getInitialSize() : quota.getAvailableBytes();
    }

    /** Returns the stream that a {@code RobocodeFileOutputStream} writes to. */
    public FileOutputStream openForWriting(String path, boolean append) throws IOException {
        if (trusted) {
            return new FileOutputStream(path, append);
        }
        File file = resolveForWriting(path);
        if (writers.size() >= MAX_OPEN_WRITERS) {
            throw new SecurityException("a robot may have " + MAX_OPEN_WRITERS + " streams open at once; close some");
        }
        if (file.isDirectory()) {
            throw new FileNotFoundException(path + " (Is a directory)");
        }
        if (!file.exists()) {
            quota.charge(0);
            createFile(path);
        }
        FileOutputStream stream = new QuotaOutputStream(file, append);
        writers.add(stream);
        return stream;
    }

    /** Creates an empty file, and returns false if it exists. */
    public boolean createFile(String path) throws IOException {
        if (trusted) {
            return new File(path).createNewFile();
        }
        File file = resolveForWriting(path);
        if (file.exists()) {
            return false;
        }
        if (dataDirectory.getFileCount() >= MAX_FILE_COUNT) {
            throw new IOException("a data directory holds at most " + MAX_FILE_COUNT + " files");
        }
        boolean created = file.createNewFile();
        dataDirectory.getLength(file.getName());
        return created;
    }

    /** Deletes a regular file, and returns false if there is none. */
    public boolean deleteFile(String path) {
        try {
            File file = resolveForWriting(path);
            boolean deleted = file.isFile() && file.delete();
            if (deleted) {
                dataDirectory.recordDeletion(file.getName());
            }
            return deleted;
        } catch (FileNotFoundException _) {
            return false;
        }
    }

    /**
     * Fails the battle after a disk error, because the robot cannot distinguish it from a quota error and would behave
     * differently.
     */
    public void throwIfDiskFailed() {
        if (diskFailure != null) {
            throw diskFailure;
        }
    }

    /** Closes the oldest reader at the limit, so that a robot cannot exhaust the process's file descriptors. */
    public void registerReader(Closeable reader) {
        readers.addLast(reader);
        if (readers.size() > MAX_OPEN_READERS) {
            close(readers.removeFirst());
        }
    }

    /**
     * Returns the normalized virtual path; the robot's working directory is the root.
     *
     * @throws InvalidPathException if the file system cannot represent {@code path}
     */
    public static Path toAbsolutePath(String path) {
        // Robots that were written on Windows join their directory and a name with a backslash.
        return ROOT.resolve(path.replace(".data\\", ".data/")).normalize();
    }

    /** Returns the real file. Classic also lets a robot read its package directory, which appears empty here. */
    public File resolveForReading(String path) {
        Path virtualPath;
        try {
            virtualPath = toAbsolutePath(path);
        } catch (InvalidPathException _) {
            return getMissingFile();
        }
        if (virtualPath.startsWith(virtualDirectory)) {
            return toRealFile(virtualPath);
        }
        Path packageDirectory = virtualDirectory.resolveSibling("");
        if (virtualPath.startsWith(packageDirectory)
                && !packageDirectory.relativize(virtualPath).toString().contains(".data")) {
            return getMissingFile();
        }
        throw sandbox.reportViolation("the file " + path);
    }

    void close() {
        List.copyOf(writers).forEach(this::close);
        readers.forEach(this::close);
        readers.clear();
    }

    private void close(Closeable stream) {
        try {
            stream.close();
        } catch (IOException e) {
            recordDiskFailure(e);
        }
    }

    private File resolveForWriting(String path) throws FileNotFoundException {
        Path virtualPath;
        try {
            virtualPath = toAbsolutePath(path);
        } catch (InvalidPathException _) {
            throw new FileNotFoundException(path + " (Invalid file path)");
        }
        if (!virtualPath.equals(virtualDirectory) && !virtualDirectory.equals(virtualPath.getParent())) {
            throw sandbox.reportViolation("the file " + path);
        }
        File file = toRealFile(virtualPath);
        if (!TemporaryDataDirectory.isValidName(file.getName())) {
            throw new FileNotFoundException(path + " (File name too long)");
        }
        return file;
    }

    /** Returns a file that cannot exist, because its name exceeds the file name length limit. */
    private File getMissingFile() {
        return getRealDirectory().resolve("missing".repeat(40)).toFile();
    }

    private File toRealFile(Path virtualPath) {
        return getRealDirectory()
                .resolve(virtualDirectory.relativize(virtualPath))
                .toFile();
    }

    private Path getRealDirectory() {
        try {
            return dataDirectory.getPath();
        } catch (IOException e) {
            throw recordDiskFailure(e);
        }
    }

    private UncheckedIOException recordDiskFailure(IOException cause) {
        diskFailure = TemporaryDirectory.createWriteFailure(cause);
        return diskFailure;
    }

    private final class QuotaOutputStream extends FileOutputStream {
        private final TemporaryDataDirectory.FileLength fileLength;
        private final boolean append;
        private long position;

        QuotaOutputStream(File file, boolean append) throws IOException {
            super(file, append);
            this.append = append;
            fileLength = dataDirectory.getLength(file.getName());
            if (!append) {
                quota.refund(fileLength.get());
                fileLength.set(0);
            }
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b});
        }

        @Override
        public void write(byte[] bytes) throws IOException {
            write(bytes, 0, bytes.length);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            if (!writers.contains(this)) {
                throw new IOException("Stream Closed");
            }
            long endPosition = (append ? fileLength.get() : position) + length;
            long growth = length == 0 ? 0 : Math.max(0, endPosition - fileLength.get());
            try {
                quota.charge(Math.max(length, growth));
            } catch (IOException e) {
                close();
                throw e;
            }
            position = endPosition;
            fileLength.set(fileLength.get() + growth);
            try {
                super.write(bytes, offset, length);
            } catch (IOException e) {
                throw recordDiskFailure(e);
            }
        }

        @Override
        public void close() throws IOException {
            writers.remove(this);
            super.close();
        }
    }
}
