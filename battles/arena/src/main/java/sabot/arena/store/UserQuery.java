package sabot.arena.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import sabot.engine.BadInputException;

/** Runs a SELECT statement that a user wrote. */
final class UserQuery {
    private UserQuery() {}

    static void run(
            Database database,
            String sql,
            Consumer<List<String>> columnNameConsumer,
            Consumer<List<@Nullable Object>> rowConsumer) {
        if (!sql.strip().matches("(?is)(--.*?\\n\\s*|/\\*.*?\\*/\\s*)*+(select|with|values)\\b.*")) {
            throw new BadInputException("a query is one SELECT statement, and cannot modify the store");
        }
        // In a subquery, SQLite numbers columns that share a name, and refuses a second statement.
        String wrappedSql = "SELECT * FROM (" + sql.strip().replaceFirst(";$", "") + "\n)";
        try (PreparedStatement statement = database.getConnection().prepareStatement(wrappedSql);
                ResultSet resultSet = statement.executeQuery()) {
            List<String> columnNames = new ArrayList<>();
            for (int column = 1; column <= resultSet.getMetaData().getColumnCount(); column++) {
                columnNames.add(resultSet.getMetaData().getColumnLabel(column));
            }
            columnNameConsumer.accept(columnNames);
            while (resultSet.next()) {
                List<@Nullable Object> values = new ArrayList<>();
                for (int column = 1; column <= columnNames.size(); column++) {
                    Object value = resultSet.getObject(column);
                    values.add(value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : value);
                }
                rowConsumer.accept(values);
            }
        } catch (SQLException e) {
            if (Database.getPrimaryCode(e) == SQLiteErrorCode.SQLITE_CORRUPT) {
                throw database.translateException(e);
            }
            throw new BadInputException("the query failed: " + e.getMessage(), e);
        }
    }
}
