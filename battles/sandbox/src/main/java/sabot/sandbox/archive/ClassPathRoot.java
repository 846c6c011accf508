package sabot.sandbox.archive;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class path entry: a jar or a directory. Paths are relative and '/'-separated, and name regular files only. */
public interface ClassPathRoot {
    static boolean isTeamFile(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".team");
    }

    Set<String> getPaths();

    /** Returns the contents of {@code path}, or null if there is no such file. */
    byte @Nullable [] readFile(String path);
}
