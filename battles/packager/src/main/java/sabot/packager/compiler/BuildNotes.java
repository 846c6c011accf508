package sabot.packager.compiler;

import java.util.List;
import java.util.Map;

/**
 * The warnings and notes of a successful build, one line each.
 *
 * @param warnings probable mistakes, each with its file and line
 * @param errorsByRelease for each Java release that is too old for the sources, its first compiler error
 */
public record BuildNotes(List<String> warnings, Map<Integer, String> errorsByRelease) {
    /** The notes of a robot that was not compiled. */
    public static final BuildNotes NONE = new BuildNotes(List.of(), Map.of());
}
