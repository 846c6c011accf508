package sabot.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkFiles;
import org.apache.spark.broadcast.Broadcast;
import sabot.arena.cluster.ClusterException;
import sabot.common.FileErrors;
import sabot.common.JarWriter;
import sabot.host.BattlePlan;
import sabot.host.EngineVersion;
import sabot.host.RobotConfig;
import sabot.host.SavedData;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;
import scala.reflect.ClassTag;

/**
 * The files that are shipped to the executors, which share no file system with the driver. Each executor gets Sabot's
 * jars. Each robot is one broadcast variable, which an executor fetches on first use.
 */
final class ExecutorDependencies {
    private final SparkContext spark;
    private final ExecutorWorkerPool.WorkerConfig workerConfig;
    private final Map<String, Broadcast<byte[]>> broadcastsByHash = new HashMap<>();

    ExecutorDependencies(SparkContext spark, List<Path> classPath, int heapMegabytes) {
        this.spark = spark;
        workerConfig = new ExecutorWorkerPool.WorkerConfig(
                addJars(spark, classPath), heapMegabytes, EngineVersion.getVersion());
    }

    List<BattleTask> createTasks(List<BattlePlan> plans) {
        List<BattleTask> tasks = new ArrayList<>();
        for (BattlePlan plan : plans) {
            Map<String, Broadcast<byte[]>> jars = new HashMap<>();
            for (RobotConfig robotConfig : plan.getRobots()) {
                RobotRef robot = robotConfig.robot();
                jars.put(
                        robot.contentHash(),
                        broadcastsByHash.computeIfAbsent(robot.contentHash(), _ -> broadcastRobot(robot)));
            }
            tasks.add(new BattleTask(tasks.size(), plan, Map.copyOf(jars), workerConfig));
        }
        return tasks;
    }

    private Broadcast<byte[]> broadcastRobot(RobotRef robot) {
        RobotArchive archive = RobotArchive.open(robot);
        Map<String, byte[]> files = new TreeMap<>();
        archive.getPaths().forEach(path -> files.put(path, Objects.requireNonNull(archive.readFile(path))));
        return spark.broadcast(JarWriter.toBytes(files), ClassTag.apply(byte[].class));
    }

    /**
     * Spark identifies a jar by its file name and reads it whenever an executor joins, so numbered copies are added.
     */
    private static List<String> addJars(SparkContext spark, List<Path> classPath) {
        List<String> names = new ArrayList<>();
        try {
            Path directory = Files.createTempDirectory(Path.of(SparkFiles.getRootDirectory()), "sabot");
            for (Path entry : classPath.stream().filter(Files::exists).toList()) {
                String name = "sabot-" + names.size() + ".jar";
                Path copy = directory.resolve(name);
                if (Files.isDirectory(entry)) {
                    Map<String, byte[]> files = new TreeMap<>();
                    SavedData.read(entry)
                            .files()
                            .forEach((path, content) -> files.put(path.replace(File.separatorChar, '/'), content));
                    Files.write(copy, JarWriter.toBytes(files));
                } else {
                    Files.copy(entry, copy);
                }
                spark.addJar(copy.toUri().toString());
                names.add(name);
            }
        } catch (IOException e) {
            throw new ClusterException("cannot copy Sabot's jars for the cluster: " + FileErrors.describe(e), e);
        }
        return List.copyOf(names);
    }
}
