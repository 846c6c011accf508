package sabot.server.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sabot.host.RobotConfig;
import sabot.host.catalog.Catalog;
import sabot.packager.project.ProjectScanner;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;

/** Computes a value that changes when a robot's source, chart or jar is saved, for {@link PollingFileWatcher}. */
final class RobotFingerprint {
    private RobotFingerprint() {}

    /** Returns the files and directories among {@code robotArguments}. */
    static List<Path> selectSourceFiles(List<String> robotArguments) {
        return robotArguments.stream()
                .map(String::strip)
                .map(Path::of)
                .filter(path -> Files.isDirectory(path) || (Files.exists(path) && ProjectScanner.isProjectFile(path)))
                .toList();
    }

    /** Covers every build input of {@code sources}, and the jar or class directory of each of {@code robots}. */
    static Object compute(List<Path> sources, List<RobotConfig> robots) throws IOException {
        List<Object> fingerprints = new ArrayList<>();
        for (Path source : sources) {
            fingerprints.add(Catalog.of().computeSourceFingerprint(source.toString()));
        }
        for (RobotRef robot : robots.stream().map(RobotConfig::robot).distinct().toList()) {
            Path location = Path.of(robot.location());
            fingerprints.add(
                    Files.isDirectory(location)
                            ? RobotArchive.open(location, robot.nesting(), robot.className())
                                    .computeContentHash()
                            : List.of(Files.getLastModifiedTime(location), Files.size(location)));
        }
        return fingerprints;
    }
}
