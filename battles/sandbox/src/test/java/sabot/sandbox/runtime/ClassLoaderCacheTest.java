package sabot.sandbox.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.sandbox.TestClasses;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;

class ClassLoaderCacheTest {
    private static final List<RobotRef> ROBOTS = new ArrayList<>();
    private static long archiveBytes;

    @BeforeAll
    static void compileRobots(@TempDir Path directory) throws IOException {
        for (String name : List.of("RobotA", "RobotB", "RobotC")) {
            Path root = directory.resolve(name);
            archiveBytes = TestClasses.compile(root, name, "public class " + name + " extends robocode.Robot {}")
                    .get(name + ".class")
                    .length;
            String hash = RobotArchive.open(root, List.of(), name).computeContentHash();
            ROBOTS.add(new RobotRef(name, name, root.toString(), List.of(), hash, true));
        }
    }

    @Test
    void evictsLeastRecentlyUsedArchiveAtTheCountLimit() {
        assertEvictsLeastRecentlyUsed(new ClassLoaderCache(2, Long.MAX_VALUE));
    }

    @Test
    void evictsLeastRecentlyUsedArchiveAtTheSizeLimit() {
        assertEvictsLeastRecentlyUsed(new ClassLoaderCache(64, 2 * archiveBytes));
    }

    @Test
    void concurrentBattlesGetSeparateLoadersAndOnlyTheLimitIsKept() {
        ClassLoaderCache cache = new ClassLoaderCache(2, Long.MAX_VALUE);
        List<RobotCode> first =
                Stream.generate(() -> cache.load(ROBOTS.get(0), false)).limit(3).toList();
        List<Class<?>> firstClasses =
                first.stream().<Class<?>>map(RobotCode::getMainClass).toList();
        assertEquals(3, Set.copyOf(firstClasses).size());
        first.forEach(RobotCode::close);

        List<Integer> reusedIndexes = Stream.generate(
                        () -> cache.load(ROBOTS.get(0), false).getMainClass())
                .limit(3)
                .map(firstClasses::indexOf)
                .toList();
        assertEquals(List.of(2, 1, -1), reusedIndexes);
    }

    @Test
    void discardsLoaderWhoseArchiveWasEvictedDuringItsBattle() {
        ClassLoaderCache cache = new ClassLoaderCache(1, Long.MAX_VALUE);
        RobotCode running = cache.load(ROBOTS.get(0), false);
        loadAndRelease(cache, 1);
        running.close();
        assertNotSame(running.getMainClass(), loadAndRelease(cache, 0));
    }

    @Test
    void neverReusesLoaderOfTrustedRobotOrOfAnotherCache() {
        ClassLoaderCache cache = new ClassLoaderCache();
        RobotCode trusted = cache.load(ROBOTS.get(0), true);
        trusted.close();
        assertNotSame(trusted.getMainClass(), cache.load(ROBOTS.get(0), true).getMainClass());
        assertNotSame(loadAndRelease(cache, 0), loadAndRelease(new ClassLoaderCache(), 0));
    }

    private static void assertEvictsLeastRecentlyUsed(ClassLoaderCache cache) {
        Class<?> first = loadAndRelease(cache, 0);
        Class<?> second = loadAndRelease(cache, 1);
        assertSame(first, loadAndRelease(cache, 0));
        loadAndRelease(cache, 2);
        assertSame(first, loadAndRelease(cache, 0));
        assertNotSame(second, loadAndRelease(cache, 1));
    }

    private static Class<?> loadAndRelease(ClassLoaderCache cache, int robotIndex) {
        RobotCode code = cache.load(ROBOTS.get(robotIndex), false);
        code.close();
        return code.getMainClass();
    }
}
