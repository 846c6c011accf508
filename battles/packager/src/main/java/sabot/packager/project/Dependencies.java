package sabot.packager.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import sabot.packager.source.SourceFile;

/**
 * The code in a project that a robot may need. The compiler reads only what the robot references, so errors in an
 * unrelated file do not fail the build.
 *
 * @param sourcesByType the source or chart of each top-level type, by binary name; the robot's own first
 * @param roots the sources that must be compiled: the robot's, and those of classes that are loaded by a literal name
 * @param optionalRoots the sources of classes that a computed name may load
 * @param classFiles the files of the classes that have no source, by internal name
 */
public record Dependencies(
        Map<String, SourceFile> sourcesByType,
        List<SourceFile> roots,
        List<SourceFile> optionalRoots,
        SortedMap<String, Path> classFiles) {

    /** Returns each source and chart once. */
    public List<SourceFile> listSources() {
        return sourcesByType.values().stream().distinct().toList();
    }
}
