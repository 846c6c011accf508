package sabot.packager.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * What the directory of a zip or jar lists.
 *
 * @param hasSources whether it has a source in Java or another JVM language
 * @param hasNewerSource whether a Java source is newer than the class file beside it
 */
public record ZipContents(boolean hasSources, boolean hasClasses, boolean hasNewerSource) {
    /**
     * Reads the central directory of {@code zip} without inflating any entry. All components are false if {@code zip}
     * is corrupt.
     */
    public static ZipContents read(Path zip) {
        try (ZipFile zipFile = new ZipFile(zip.toFile(), ZipExtractor.NAME_CHARSET)) {
            return new ZipContents(
                    zipFile.stream().anyMatch(entry -> entry.getName().matches("(?i).*\\.(java(\\.txt)?|kt|scala)")),
                    zipFile.stream().anyMatch(entry -> entry.getName().endsWith(".class")),
                    zipFile.stream().anyMatch(entry -> isNewerThanItsClass(entry, zipFile)));
        } catch (IOException | IllegalArgumentException _) {
            return new ZipContents(false, false, false);
        }
    }

    private static boolean isNewerThanItsClass(ZipEntry entry, ZipFile zipFile) {
        ZipEntry classEntry = zipFile.getEntry(entry.getName().replaceFirst("\\.java$", ".class"));
        return classEntry != null && entry.getTime() > classEntry.getTime();
    }
}
