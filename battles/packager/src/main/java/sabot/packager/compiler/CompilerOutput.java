package sabot.packager.compiler;

import java.util.Set;
import java.util.SortedMap;
import sabot.packager.source.SourceFile;

/**
 * The result of compiling a robot.
 *
 * @param classFiles by path in a jar
 * @param sources the sources and charts that the classes came from
 */
public record CompilerOutput(SortedMap<String, byte[]> classFiles, Set<SourceFile> sources, BuildNotes notes) {}
