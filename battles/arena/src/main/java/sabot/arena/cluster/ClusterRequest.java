package sabot.arena.cluster;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sabot.engine.RangeCheck;

/**
 * The parameters of a connection to a cluster.
 *
 * @param master the master URL, not yet validated
 * @param jobs the maximum number of concurrent battles, or null for one per free core
 * @param classPath Sabot's class path, which is copied to the executors
 */
public record ClusterRequest(String master, @Nullable Integer jobs, int heapMegabytes, List<Path> classPath) {
    private static final int MAX_JOBS = 100_000;

    public ClusterRequest {
        classPath = List.copyOf(classPath);
        if (jobs != null) {
            RangeCheck.requireRange("the number of jobs", jobs, 1, MAX_JOBS);
        }
    }

    /** Creates a request with the class path of this JVM. */
    public static ClusterRequest of(String master, @Nullable Integer jobs, int heapMegabytes) {
        return new ClusterRequest(master, jobs, heapMegabytes, splitClassPath(System.getProperty("java.class.path")));
    }

    public static List<Path> splitClassPath(String classPath) {
        return Arrays.stream(classPath.split(File.pathSeparator)).map(Path::of).toList();
    }
}
