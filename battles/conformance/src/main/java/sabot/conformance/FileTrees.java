package sabot.conformance;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lists and copies trees of files. */
public final class FileTrees {
    private FileTrees() {}

    /** Copies the files of {@code source}, a jar or directory, whose relative paths start with {@code prefix}. */
    static void copyMatching(Path source, String prefix, Path target) throws IOException {
        if (Files.isDirectory(source)) {
            copyTree(source, prefix, target);
        } else {
            try (FileSystem jar = FileSystems.newFileSystem(source)) {
                copyTree(jar.getPath("/"), prefix, target);
            }
        }
    }

    /** Lists {@code root} recursively, with each directory after its contents. */
    static List<Path> listChildrenFirst(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted(Comparator.reverseOrder()).distinct().toList();
        }
    }

    private static void copyTree(Path root, String prefix, Path target) throws IOException {
        for (Path file : listChildrenFirst(root)) {
            String path = root.relativize(file).toString();
            if (path.startsWith(prefix) && Files.isRegularFile(file)) {
                Files.createDirectories(target.resolve(path).getParent());
                Files.copy(file, target.resolve(path));
            }
        }
    }
}
