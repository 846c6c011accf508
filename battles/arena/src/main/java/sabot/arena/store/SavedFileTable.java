package sabot.arena.store;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sabot.host.SavedData;

/**
 * Reads and writes the {@code saved_files} table. A snapshot's id is the hash of its content, and null means no files.
 */
final class SavedFileTable {
    private final Database database;

    SavedFileTable(Database database) {
        this.database = database;
    }

    @Nullable
    String add(Map<String, SavedData> data) {
        if (data.isEmpty()) {
            return null;
        }
        String snapshotId = StoreKeys.ofData(data);
        data.forEach((dataKey, savedData) -> savedData
                .files()
                .forEach((path, content) -> database.update(
                        "INSERT INTO saved_files VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                        snapshotId,
                        dataKey,
                        path,
                        content)));
        return snapshotId;
    }

    Map<String, SavedData> get(@Nullable String snapshotId) {
        if (snapshotId == null) {
            return Map.of();
        }
        Map<String, SavedData> data = new TreeMap<>();
        database.forEachRow(
                "SELECT data_key, path, content FROM saved_files WHERE snapshot = ?",
                row -> data.computeIfAbsent(row.getString("data_key"), _ -> new SavedData(new TreeMap<>()))
                        .files()
                        .put(row.getString("path"), row.getBytes("content")),
                snapshotId);
        if (!StoreKeys.ofData(data).equals(snapshotId)) {
            throw database.createCorruptionError(
                    "the saved files of snapshot " + snapshotId + " are missing or altered");
        }
        return data;
    }
}
