package sabot.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.Partition;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkFiles;
import org.apache.spark.broadcast.Broadcast;
import sabot.engine.BadInputException;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.host.worker.InsufficientMemoryException;
import sabot.sandbox.archive.RobotRef;

/**
 * One battle plan, with the files that an executor needs to run it.
 *
 * @param jars the robots' jars, by content hash
 */
record BattleTask(
        int index, BattlePlan plan, Map<String, Broadcast<byte[]>> jars, ExecutorWorkerPool.WorkerConfig worker)
        implements Partition {
    /** Runs on an executor. Spark retries the task after an exception, since its cause may be local to that machine. */
    TaskResult run() {
        List<Entrant> entrants = plan.entrants().stream()
                .map(entrant -> entrant.mapMembers(this::withLocalJar))
                .toList();
        BattlePlan localPlan =
                new BattlePlan(plan.settings(), entrants, plan.positions(), plan.seed(), plan.budget(), plan.data());
        try {
            return new TaskResult.Succeeded(index, ExecutorWorkerPool.runBattle(worker, localPlan));
        } catch (BadInputException e) {
            return new TaskResult.InvalidInput(String.valueOf(e.getMessage()));
        } catch (InsufficientMemoryException e) {
            return new TaskResult.ClusterFailure(String.valueOf(e.getMessage()));
        } catch (EngineVersionCheck.VersionMismatchException e) {
            String host = SparkEnv.get().blockManager().blockManagerId().host();
            return new TaskResult.ClusterFailure("the cluster's machine " + host + " " + e.getMessage());
        }
    }

    private RobotConfig withLocalJar(RobotConfig robotConfig) {
        RobotRef robot = robotConfig.robot();
        RobotRef localRobot = new RobotRef(
                robot.name(),
                robot.className(),
                fetchJar(robot.contentHash()).toString(),
                List.of(),
                robot.contentHash(),
                robot.createsDataFiles());
        return robotConfig.withRobot(localRobot);
    }

    private Path fetchJar(String contentHash) {
        Path directory = Path.of(SparkFiles.getRootDirectory()).toAbsolutePath();
        Path jar = directory.resolve(contentHash + ".jar");
        if (Files.notExists(jar)) {
            try {
                Path temporaryFile = Files.createTempFile(directory, "robot", ".part");
                Files.write(
                        temporaryFile,
                        Objects.requireNonNull(jars.get(contentHash)).value());
                Files.move(temporaryFile, jar, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return jar;
    }
}
