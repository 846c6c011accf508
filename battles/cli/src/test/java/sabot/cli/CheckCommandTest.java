package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.RobotDescriptor;

class CheckCommandTest {
    private static final String VIOLATION = "my.Moth, line 4: may not use java.util.Scanner.<init>(File)";

    @TempDir
    Path directory;

    @Test
    void acceptsEveryBundledRobotAndTeam() {
        List<String> names = Catalog.of().listRobots().stream()
                .map(RobotDescriptor::getName)
                .filter(name -> name.startsWith("sabot."))
                .toList();
        assertTrue(names.stream().anyMatch(name -> name.startsWith("sabot.Apex")), names.toString());
        CommandResult result = CommandResult.of(
                Stream.concat(Stream.of("check"), names.stream()).toArray());
        assertEquals(
                names.stream().map(name -> name + ": accepted").toList(),
                result.out().lines().toList());
        result.assertSucceeded();
    }

    @Test
    void exitsWithOneAndNamesClassLineAndMember() throws IOException {
        Path source = writeRejectedRobot();
        CommandResult result = CommandResult.of("check", source, "sample.Walls");
        assertEquals(1, result.status());
        assertTrue(result.out().contains(VIOLATION) && result.out().contains("sample.Walls: accepted"), result.out());
        String csv = CommandResult.of("check", source, "--format", "csv").out();
        assertTrue(csv.contains(",my.Moth,4,DENIED_USE,java.util.Scanner.<init>(File),"), csv);
    }

    @Test
    void packageReportsViolationsOfRobotAndOfTeamMember() throws IOException {
        Path source = writeRejectedRobot();
        Path team = Files.writeString(source.resolveSibling("Swarm.team"), "team.members=my.Moth,my.Moth");
        for (Path robot : List.of(source, team)) {
            Path jar = directory.resolve(robot.getFileName() + ".jar");
            String messages = CommandResult.of("package", robot, "--out", jar)
                    .assertSucceeded()
                    .err();
            assertEquals(
                    1, messages.lines().filter(line -> line.contains(VIOLATION)).count(), messages);
            assertTrue(CommandResult.of("check", jar).out().contains(VIOLATION));
        }
    }

    @Test
    void unknownRobotIsBadInput() {
        CommandResult.of("check", "my.Absent").assertRejected("my.Absent");
    }

    private Path writeRejectedRobot() throws IOException {
        return Files.writeString(
                Files.createDirectories(directory.resolve("src/my")).resolve("Moth.java"), """
                package my;
                public class Moth extends robocode.TeamRobot {
                    String load() throws java.io.IOException {
                        return new java.util.Scanner(getDataFile("a")).next();
                    }
                }
                """);
    }
}
