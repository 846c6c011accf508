package sabot.arena.tournament;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.packager.release.CodeMetrics;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;

/** Measures code size as the rumble does: the total bytecode length of all methods of all classes in a robot's jar. */
public final class CodeSize {
    private CodeSize() {}

    /** Returns the code size in bytes. A class that several team members share is counted once. */
    public static long measure(Entrant entrant) {
        Map<String, byte[]> files = new HashMap<>();
        for (RobotRef robot :
                entrant.members().stream().map(RobotConfig::robot).distinct().toList()) {
            RobotArchive archive = RobotArchive.open(robot);
            // Loose classes share a directory and the unversioned samples share a jar, so only reachable classes count
            // for them.
            boolean sharesLocation =
                    Files.isDirectory(Path.of(robot.location())) || robot.name().equals(robot.className());
            String mainPath = robot.className().replace('.', '/') + ".class";
            files.putAll(
                    sharesLocation
                            ? ClassFileInspector.collectReferencedClasses(
                                    Map.of(mainPath, Objects.requireNonNull(archive.readFile(mainPath))),
                                    archive::readFile)
                            : archive.getFiles());
        }
        return CodeMetrics.measureCodeSize(files);
    }
}
