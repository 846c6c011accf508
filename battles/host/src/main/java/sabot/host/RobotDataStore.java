package sabot.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sabot.common.FileErrors;
import sabot.common.OutputFiles;
import sabot.common.RobotName;
import sabot.engine.BadInputException;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;
import sabot.sandbox.runtime.RobotFiles;

/**
 * Stores robots' saved files between battles, in classic's layout: {@code ab/Gnat.data/}. Any number of processes and
 * instances may share one root directory, but an instance is not thread-safe. Every method throws {@link
 * UncheckedIOException} if the directory cannot be read or written.
 */
public final class RobotDataStore {
    private static final String SOURCE_HASHES_SUFFIX = ".sources";

    @FunctionalInterface
    private interface IoAction<T> {
        T run() throws IOException;
    }

    private final Path root;
    private final Map<RobotRef, SourceDataHashes> sourceHashesByRobot = new HashMap<>();

    /**
     * Opens the store in {@code root}, which is created by the first write.
     *
     * @throws BadInputException if {@code root} or one of its parents is a file
     */
    public RobotDataStore(Path root) {
        OutputFiles.requireDirectoryPath(root, "cannot keep robot data in " + root);
        this.root = root;
    }

    /** Returns a copy of {@code plan} with its robots' saved data, except files that a robot's author has since edited. */
    public BattlePlan loadInto(BattlePlan plan) {
        Map<String, SavedData> data = new HashMap<>();
        for (RobotConfig config : plan.getRobots()) {
            // The source files are read before the battle, since they may change while it runs.
            getSourceHashes(config.robot());
            data.computeIfAbsent(
                    config.dataKey(),
                    key -> resolveDirectory(key).exists()
                            ? runWithLock("read", () -> readData(config))
                            : SavedData.NONE);
        }
        return plan.withData(data);
    }

    /**
     * Stores the data of a battle whose {@code plan} came from {@link #loadInto}, unless another process has since
     * saved data for one of the robots that changed theirs.
     *
     * @return false if nothing was stored, so that the caller must load the data and play the battle again
     */
    public boolean tryStore(BattlePlan plan, BattleResult result) {
        Map<String, RobotConfig> changedRobotsByDataKey = new HashMap<>();
        plan.getRobots().stream()
                .filter(config -> result.data().containsKey(config.dataKey()))
                .forEach(config -> changedRobotsByDataKey.putIfAbsent(config.dataKey(), config));
        List<Path> battleLockFiles = changedRobotsByDataKey.keySet().stream()
                .flatMap(key -> findLockFile(key).stream())
                .toList();
        return changedRobotsByDataKey.isEmpty()
                || runWithLocks("save", battleLockFiles, () -> {
                    for (RobotConfig config : changedRobotsByDataKey.values()) {
                        if (!readData(config)
                                .hasSameContent(plan.data().getOrDefault(config.dataKey(), SavedData.NONE))) {
                            return false;
                        }
                    }
                    for (RobotConfig config : changedRobotsByDataKey.values()) {
                        writeData(config, result.data().getOrDefault(config.dataKey(), SavedData.NONE));
                    }
                    return true;
                });
    }

    /**
     * Returns the lock file of {@code dataKey}, or empty if this process cannot write to the store. A battle that
     * cannot be repeated locks it with {@link FileLocks} from {@link #load} to {@link #store}; {@link #tryStore} waits
     * for that lock.
     */
    public Optional<Path> findLockFile(String dataKey) {
        return isWritable(root.toAbsolutePath())
                ? Optional.of(root.resolve(".locks").resolve(dataKey.replace('/', '.') + ".lock"))
                : Optional.empty();
    }

    private static boolean isWritable(Path directory) {
        Path parent = directory.getParent();
        return (Files.exists(directory) || parent == null) ? Files.isWritable(directory) : isWritable(parent);
    }

    /** Returns all files that are saved under {@code dataKey}. */
    public SavedData load(String dataKey) {
        AtomicDirectory directory = resolveDirectory(dataKey);
        return directory.exists() ? runWithLock("read", directory::read) : SavedData.NONE;
    }

    /**
     * Stores the data of a battle that cannot be played again. Files that another process has saved since {@code plan}
     * was loaded are kept, unless the battle changed them too or they no longer fit in the quota.
     */
    public void store(BattlePlan plan, String dataKey, SavedData dataAfterBattle) {
        Map<String, byte[]> filesBeforeBattle =
                plan.data().getOrDefault(dataKey, SavedData.NONE).files();
        AtomicDirectory directory = resolveDirectory(dataKey);
        runWithLock("save", () -> {
            Map<String, byte[]> files = new HashMap<>(directory.read().files());
            files.keySet()
                    .removeIf(name -> filesBeforeBattle.containsKey(name)
                            && !dataAfterBattle.files().containsKey(name));
            dataAfterBattle.files().forEach((name, bytes) -> {
                if (!Arrays.equals(bytes, filesBeforeBattle.get(name))) {
                    files.put(name, bytes);
                }
            });
            SavedData merged = new SavedData(files);
            boolean fitsQuota = merged.getTotalBytes() <= RobotFiles.QUOTA_BYTES
                    || dataAfterBattle.getTotalBytes() > RobotFiles.QUOTA_BYTES;
            directory.write(fitsQuota ? merged : dataAfterBattle);
            return true;
        });
    }

    private SavedData readData(RobotConfig config) throws IOException {
        AtomicDirectory directory = resolveDirectory(config.dataKey());
        SavedData saved = directory.read();
        SourceDataHashes hashes = getSourceHashes(config.robot());
        if (hashes == null || saved.files().isEmpty()) {
            return saved;
        }
        Path hashesFile = directory.getSibling(SOURCE_HASHES_SUFFIX);
        if (!Files.exists(hashesFile)) {
            hashes.write(hashesFile);
        }
        return hashes.removeOutdatedFiles(saved, SourceDataHashes.read(hashesFile));
    }

    private void writeData(RobotConfig config, SavedData data) throws IOException {
        AtomicDirectory directory = resolveDirectory(config.dataKey());
        directory.write(data);
        SourceDataHashes hashes = getSourceHashes(config.robot());
        if (hashes != null) {
            hashes.write(directory.getSibling(SOURCE_HASHES_SUFFIX));
        }
    }

    /** Returns null for a packaged robot, whose jar's data files always replace the saved ones. */
    private @Nullable SourceDataHashes getSourceHashes(RobotRef robot) {
        if (!RobotName.parse(robot.name()).development()) {
            return null;
        }
        return sourceHashesByRobot.computeIfAbsent(
                robot, _ -> SourceDataHashes.of(RobotArchive.open(robot).getPackagedData(robot.className())));
    }

    private AtomicDirectory resolveDirectory(String dataKey) {
        Path directory = root.resolve(dataKey.replace('.', '/') + ".data");
        if (!directory.startsWith(root)) {
            throw new BadInputException(dataKey + " is not a class name");
        }
        return new AtomicDirectory(directory);
    }

    private <T> T runWithLock(String verb, IoAction<T> action) {
        return runWithLocks(verb, List.of(), action);
    }

    /** Acquires the store's lock last, so that it is never held while waiting for one of {@code battleLockFiles}. */
    private <T> T runWithLocks(String verb, List<Path> battleLockFiles, IoAction<T> action) {
        List<Path> storeLockFiles = isWritable(root.toAbsolutePath()) ? List.of(root.resolve(".lock")) : List.of();
        try (FileLocks _ = FileLocks.acquire(battleLockFiles);
                FileLocks _ = FileLocks.acquire(storeLockFiles)) {
            return action.run();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "cannot " + verb + " robot data in " + root + ": " + FileErrors.describeCause(e), e);
        }
    }
}
