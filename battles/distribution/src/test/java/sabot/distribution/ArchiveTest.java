package sabot.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tests the archive unpacked outside the checkout, read-only, under a path with spaces. */
@Timeout(300)
class ArchiveTest {
    private static final String ARCHIVE_NAME = "sabot-" + System.getProperty("archive.version");

    private static final Path JDK_HOME = Path.of(System.getProperty("java.home"));

    @TempDir
    static Path installDirectory;

    private static Path home;

    @TempDir
    Path workingDirectory;

    @BeforeAll
    static void unpackArchive() throws IOException {
        home = installDirectory.resolve("my apps");
        try (FileSystem zip = FileSystems.newFileSystem(
                Path.of("target", ARCHIVE_NAME + ".zip"), Map.of("enablePosixFileAttributes", true))) {
            Path root = zip.getPath(ARCHIVE_NAME);
            for (Path entry : listRecursively(root)) {
                Files.copy(entry, home.resolve(root.relativize(entry).toString()));
            }
            for (Path entry : listRecursively(root)) {
                Set<PosixFilePermission> permissions = EnumSet.copyOf(Files.getPosixFilePermissions(entry));
                permissions.removeIf(permission -> permission.name().endsWith("WRITE"));
                Files.setPosixFilePermissions(
                        home.resolve(root.relativize(entry).toString()), permissions);
            }
        }
    }

    private static List<Path> listRecursively(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted().toList();
        }
    }

    /** Returns the command's standard output and standard error. */
    private String runSabot(Path cache, String... arguments) throws IOException, InterruptedException {
        return runProgram(home.resolve("bin/sabot"), Map.of("XDG_CACHE_HOME", cache.toString()), arguments);
    }

    private String runProgram(Path program, Map<String, String> environment, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(workingDirectory.toFile()).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", JDK_HOME.toString());
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = process.inputReader().readAllAsString();
        assertEquals(0, process.waitFor(), output);
        return output;
    }

    @Test
    void runsSameBattleWithAndWithoutCacheAndWritesNothingToInstallation() throws Exception {
        List<Path> pathsBeforeRun = listRecursively(home);
        Path source =
                Files.writeString(workingDirectory.resolve("Idle.java"), "public class Idle extends robocode.Robot {}");
        String[] duelArguments = {"run", "Idle.java", "sabot.Circler", "--rounds", "1", "--seed", "1", "--digest"};
        Path cache = workingDirectory.resolve("my cache");

        String uncachedOutput = runSabot(source.resolve("no directory"), duelArguments);
        assertTrue(uncachedOutput.contains("1  sabot.Circler") && uncachedOutput.contains("digest"), uncachedOutput);
        assertTrue(runSabot(cache, duelArguments).startsWith("sabot: preparing"));
        assertEquals(uncachedOutput, runSabot(cache, duelArguments));
        assertTrue(listRecursively(cache).stream().anyMatch(file -> file.endsWith("sabot.aot")));
        assertTrue(runSabot(cache, "challenge", "Idle.java", "--against", "sample.Fire", "--rounds", "1")
                .contains("played 5 battles"));
        assertEquals(pathsBeforeRun, listRecursively(home));
    }

    @Test
    void ignoresTheCLocaleAndConflictingJvmOptions() throws Exception {
        // The shell creates the file, so this JVM needs no particular encoding of file names.
        Process shell = new ProcessBuilder(
                        "sh", "-c", """
                directory=$(printf 'cl\\303\\240sse') && mkdir "$directory" && cd "$directory" &&
                echo 'public class Idle extends robocode.Robot {}' >Idle.java &&
                LC_ALL=C JAVA_TOOL_OPTIONS='-XX:+UseG1GC -verbose:gc' XDG_CACHE_HOME=/dev/null \\
                  "$0" run "$PWD/Idle.java" --rounds 1 --seed 1 --format csv --trace trace.csv && ls .. | wc -l
                """, home.resolve("bin/sabot").toString())
                .directory(workingDirectory.toFile())
                .redirectErrorStream(true)
                .start();
        assertLinesMatch(
                Stream.of("battle,name,.*", "0,Idle.*", " *1"),
                shell.inputReader().lines());
    }

    @Test
    void printsStableClassPathWithoutSpark() throws Exception {
        String classPath = runSabot(workingDirectory, "classpath");
        assertTrue(classPath.startsWith(home.toRealPath().resolve("lib").toString()), classPath);
        assertFalse(classPath.contains("spark"));
        assertTrue(Files.exists(home.resolve("libexec/sabot-spark.jar")));
    }

    @Test
    void runsScriptWrittenForClassicInstallation() throws Exception {
        Path source =
                Files.createDirectories(workingDirectory.resolve("robots/p0")).resolve("MyTank.java");
        Files.writeString(source, "package p0; public class MyTank extends robocode.Robot {}");
        runProgram(
                JDK_HOME.resolve("bin/javac"),
                Map.of(),
                "-cp",
                home.resolve("libs/robocode.jar").toString(),
                source.toString());
        Path battle = Files.writeString(workingDirectory.resolve("duel.battle"), """
                robocode.battle.numRounds=1
                robocode.battle.rules.hideEnemyNames=True
                robocode.battle.selectedRobots=p0.MyTank*,sample.Walls
                """);
        Path record = workingDirectory.resolve("record.xml");

        String output = runProgram(
                home.resolve("robocode.sh"),
                Map.of("XDG_CACHE_HOME", "/dev/null"),
                "-nodisplay",
                "-cwd",
                workingDirectory.toString(),
                "-battle",
                battle.toString(),
                "-recordXML",
                record.toString());

        assertTrue(output.contains("2nd: p0.MyTank*") && output.contains("unknown key"), output);
        assertTrue(Files.readString(record).endsWith("</record>\n"));
        assertTrue(Files.isDirectory(home.resolve("robots")) && Files.isDirectory(home.resolve("battles")));
    }

    @Test
    void bothClassPathsLinkTestWrittenForRobocode110() throws Exception {
        Files.writeString(
                workingDirectory.resolve("Bed.java"),
                "void main() { robocode.control.RobotTestBed.cleanup(); IO.print(\"linked\"); }");
        for (String classPath : List.of(
                home.resolve("libs/*").toString(),
                runSabot(workingDirectory, "classpath").strip())) {
            assertEquals("linked", runProgram(JDK_HOME.resolve("bin/java"), Map.of(), "-cp", classPath, "Bed.java"));
        }
    }

    @Test
    void findsJdkBehindShim() throws Exception {
        Path jdk = Files.createSymbolicLink(workingDirectory.resolve("managed jdk"), JDK_HOME);
        for (String tool : List.of("java", "javac")) {
            Path shim = Files.writeString(
                    workingDirectory.resolve(tool), "#!/bin/sh\necho '    java.home = " + jdk + "' >&2\n");
            assertTrue(shim.toFile().setExecutable(true));
        }
        Map<String, String> environment =
                Map.of("JAVA_HOME", "", "PATH", workingDirectory + ":" + System.getenv("PATH"));
        String script = "set -eu; . \"$0\"; printf %s \"$JAVA_HOME\"";
        assertEquals(
                jdk.toString(),
                runProgram(
                        Path.of("sh"),
                        environment,
                        "-c",
                        script,
                        home.resolve("libexec/find-jdk.sh").toString()));
    }

    @Test
    void noticesListExactlyTheThirdPartyJars() throws IOException {
        List<String> listedJars = Pattern.compile("`([\\w.-]+\\.jar)`")
                .matcher(Files.readString(home.resolve("THIRD-PARTY.md")))
                .results()
                .map(match -> match.group(1))
                .sorted()
                .toList();
        List<String> shippedJars = listRecursively(home).stream()
                .map(file -> file.getFileName().toString())
                .filter(name -> name.endsWith(".jar") && !name.startsWith("sabot-") && !name.equals("robocode.jar"))
                .toList();
        assertEquals(shippedJars, listedJars);
    }

    @Test
    void windowsLauncherHasCrlfLineEndings() throws IOException {
        String script = Files.readString(home.resolve("bin/sabot.cmd"));
        assertEquals(script.lines().count(), script.split("\r\n").length);
    }
}
