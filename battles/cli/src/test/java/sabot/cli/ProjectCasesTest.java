package sabot.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.common.Directories;
import sabot.common.JarWriter;
import sabot.packager.release.CodeMetrics;
import sabot.sandbox.archive.RobotArchive;

/** Runs the commands on the projects in {@code src/test/resources/projects}. */
class ProjectCasesTest {
    private static final Path CASES = Path.of("src/test/resources/projects");

    @TempDir
    Path directory;

    /**
     * Copies the project {@code name} to {@code directory}, so that the enclosing Maven module is not detected as its
     * build.
     */
    private Path copyProject(String name) throws IOException {
        try (Stream<Path> files = Files.walk(CASES.resolve(name))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = directory.resolve(CASES.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        return directory.resolve(name);
    }

    private static CommandResult runBattle(Object... arguments) {
        Stream<Object> options = Stream.of("--rounds=1", "--seed=1", "--fresh", "--in-process");
        return CommandResult.of(Stream.of(Stream.of("run"), Stream.of(arguments), options)
                .flatMap(part -> part)
                .toArray());
    }

    private RobotArchive packageRobot(Path robot, String expectedFileName) {
        CommandResult.of("package", robot, "--out", directory).assertSucceeded();
        return RobotArchive.open(directory.resolve(expectedFileName));
    }

    private static void assertContains(String expected, String text) {
        assertTrue(text.contains(expected), text);
    }

    @ParameterizedTest
    @CsvSource({
        "project-directory, proj, my.Moth 1.0*",
        "class-loaded-by-name, my/Moth.java, my.Moth 1.0*: gun loaded",
        "resource-beside-source, my/Moth.java, my.Moth 1.0*: found true",
        "team-from-source, my/Two.team, my.Two "
    })
    void runsProjectWithoutErrors(String name, String path, String expectedOutput) throws IOException {
        CommandResult result = runBattle(copyProject(name).resolve(path), "sample.Target", "--console", "-");
        assertContains(expectedOutput, result.assertSucceeded().out());
        assertEquals("", result.err());
    }

    @Test
    void battleFileNamesASourceRobot() throws IOException {
        Path project = copyProject("battle-file-names-source");
        assertContains(
                "my.Moth 1.0*",
                runBattle(project.resolve("duel.battle"), "--robots", project.resolve("src"))
                        .assertSucceeded()
                        .out());
    }

    @Test
    void tournamentDoesNotReportHelpers() throws IOException {
        CommandResult result = CommandResult.of(
                        "tournament",
                        copyProject("helper-classes").resolve("hw"),
                        "--rounds=1",
                        "--seasons=1",
                        "--jobs=1",
                        "--store",
                        directory.resolve("results.db"))
                .assertSucceeded();
        assertContains("my.Ant", result.out());
        assertContains("my.Bee", result.out());
        assertFalse(result.err().contains("left out"), result.err());
    }

    @Test
    void resolvesLibraryFromLibDirectoryOrClasspath() throws IOException {
        Path project = copyProject("library");
        Path librarySource = project.resolve("library-source");
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, librarySource + "/util/Aim.java"));
        byte[] jar = JarWriter.toBytes(
                Map.of("util/Aim.class", Files.readAllBytes(librarySource.resolve("util/Aim.class"))));
        Directories.deleteRecursively(librarySource);
        Path source = project.resolve("my/Moth.java");
        assertContains(
                "package util does not exist; put the library's jar into",
                runBattle(source, "sample.Walls").err());

        Path library = Files.write(directory.resolve("aim.jar"), jar);
        assertEquals(
                "",
                runBattle(source, "sample.Walls", "--classpath", directory + "/*")
                        .assertSucceeded()
                        .err());
        Files.move(library, Files.createDirectory(project.resolve("lib")).resolve("aim.jar"));
        assertEquals("", runBattle(source, "sample.Walls").assertSucceeded().err());
    }

    @Test
    void kotlinSourceNamesTheCommandToRun() throws IOException {
        runBattle(copyProject("kotlin-source").resolve("Moth.kt"), "sample.Walls")
                .assertRejected("Moth.kt: Kotlin must be compiled first; run 'kotlinc");
    }

    @Test
    void closedSourceJarHasNoSourceAndItsRealCodeSize() throws IOException {
        RobotArchive jar = packageRobot(copyProject("closed-source").resolve("a/Secret.java"), "a.Secret_1.0.jar");
        assertEquals(Set.of("a/Secret.class", "a/Secret.properties"), jar.getPaths());
        assertTrue(new String(jar.readFile("a/Secret.properties"), ISO_8859_1)
                .lines()
                .toList()
                .containsAll(List.of(
                        "robot.codesize=13", "robot.include.source=false", "robot.webpage=https\\://example.org/")));
    }

    @Test
    void packageIncludesMavenResources() throws IOException {
        RobotArchive jar =
                packageRobot(copyProject("maven-resources").resolve("src/main/java/my/Moth.java"), "my.Moth_2.5.jar");
        assertEquals(Set.of("table.txt"), jar.getPackagedData("my.Moth").keySet());
    }

    @Test
    void packagesTeamAndRepackagesItsJarWithoutSource() throws IOException {
        assertTrue(packageRobot(copyProject("team-from-source").resolve("my/Two.team"), "my.Two_1.0.jar")
                .getPaths()
                .contains("my/Mate.java"));
        Path jar = directory.resolve("my.Two_1.0.jar");
        CommandResult.of("package", jar, "--out", directory).assertRejected("is the jar that is being packed");
        Path jarWithoutSource = directory.resolve("closed.jar");
        CommandResult.of("package", jar, "--no-source", "--out", jarWithoutSource)
                .assertSucceeded();
        assertEquals(
                Set.of("my/Mate.class", "my/Mate.properties", "my/Two.team"),
                RobotArchive.open(jarWithoutSource).getPaths());
        assertContains(
                "my.Two 1.0",
                runBattle(jarWithoutSource, "sample.Walls").assertSucceeded().out());
    }

    @Test
    void packagesPrecompiledClassWithoutUnreferencedClasses() throws IOException {
        Path project = copyProject("helper-classes").resolve("hw/my");
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-d",
                                directory + "/classes",
                                project + "/Ant.java",
                                project + "/Bee.java"));
        Path classFile = directory.resolve("classes/my/Ant.class");
        assertEquals(
                Set.of("my/Ant.class", "my/Ant.properties"),
                packageRobot(classFile, "my.Ant_1.0.jar").getPaths());
        CommandResult.of("package", classFile, "--release=8").assertRejected("for the precompiled class my/Ant.class");
    }

    @Test
    void packageNamesTheJavaLevelAndTheLineThatNeedsIt() throws IOException {
        Path source = copyProject("java-level").resolve("b/New.java");
        String messages = CommandResult.of("package", source, "--out", directory)
                .assertSucceeded()
                .err();
        assertContains("nano class, Java 21", messages);
        assertContains(
                "Java 21 is needed for " + source + ":1: cannot find symbol; symbol: method getFirst()", messages);
        CommandResult.of("package", source, "--release=8")
                .assertRejected("needs Java 21, not 8, for " + source + ":1:");
        CommandResult.of("package", source, "--release=9").assertRejected("must be one of");
    }

    @Test
    void packageRejectsARobotOverItsWeightClass() {
        CommandResult.of("package", "sample.Tracker", "--class=nano", "--out", directory)
                .assertRejected("too many for the nano class");
        assertEquals(0, directory.toFile().list().length);
    }

    @Test
    void tuningKeepsCodeSizeAndWritesValuesToSource() throws IOException {
        Path project = copyProject("tuned-nano");
        Path source = project.resolve("n/Tuned.java");
        Path tunedJar = directory.resolve("tuned.jar");
        CommandResult.of("tune", source, "power=2.5", "--out", tunedJar).assertSucceeded();
        assertEquals(
                198,
                CodeMetrics.measureCodeSize(packageRobot(project.resolve("n/Plain.java"), "n.Plain_1.0.jar")
                        .getFiles()));
        assertEquals(
                198, CodeMetrics.measureCodeSize(RobotArchive.open(tunedJar).getFiles()));

        String original = "\uFEFF" + Files.readString(source).replace("\n", "\r\n");
        Files.writeString(source, original);
        CommandResult.of("tune", tunedJar, "--write-source", source).assertSucceeded();
        assertEquals(original.replace("\"power\", 2,", "\"power\", 2.5,"), Files.readString(source));
        runBattle(source, "sample.Walls", "--trace", directory.resolve("source.csv"))
                .assertSucceeded();
        runBattle(tunedJar, "sample.Walls", "--trace", directory.resolve("jar.csv"))
                .assertSucceeded();
        assertEquals(-1, Files.mismatch(directory.resolve("source.csv"), directory.resolve("jar.csv")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ctor      | 0 | MyRobot.java:4: getBattleFieldWidth() cannot be called in a field initializer | (MyRobot.java:4); move the call into run()
                    setonly   | 0 | MyRobot.java:5: this loop never ends the turn | ); call execute() once in each pass
                    noaction  | 0 | MyRobot.java:5: this loop takes no action     | at MyRobot.run(MyRobot.java:
                    noloop    | 0 | MyRobot.java:4: run() has no loop             | while (true)
                    sleep     | 0 | MyRobot.java:8: Thread.sleep                  | call doNothing()
                    scanner   | 0 | MyRobot.java:5: a robot has no keyboard input | put the value in the code
                    runtypo   | 0 | MyRobot.java:4: Robocode never calls Run()    | did you mean run()?
                    typo      | 0 | MyRobot.java:11: Robocode never calls onScanedRobot | did you mean onScannedRobot(ScannedRobotEvent)?
                    println   | 0 | MyRobot 1.0*: seen at                         | '--console -' shows all
                    ioprintln | 0 | MyRobot 1.0*: seen                            | '--console -' shows all
                    noimport  | 2 | MyRobot.java:2: cannot find symbol            | add 'import robocode.*;'
                    txt       | 2 | MyRobot.java.txt: the file name must end in .java | rename the file to MyRobot.java
                    """)
    void reportsLineAndCorrectionOfBeginnerMistake(
            String name, int expectedStatus, String expectedCause, String expectedAdvice) throws IOException {
        Path source = copyProject("beginner/" + name).resolve(name.equals("txt") ? "MyRobot.java.txt" : "MyRobot.java");
        CommandResult result = runBattle(source, "sample.Target", "--budget=100000", "--battles=2");
        assertEquals(expectedStatus, result.status(), result.err());
        assertContains(expectedCause, result.err());
        assertContains(expectedAdvice, result.err());
    }

    @Test
    void missingClassIsNamedAtCompileTimeAndAtRunTime() throws IOException {
        Path source = Files.writeString(
                directory.resolve("Bot.java"),
                "public class Bot extends robocode.Robot {\npublic void run() { new Gun(); } }");
        assertContains(
                "Bot.java:2: cannot find symbol",
                runBattle(source, "sample.Target").err());
        assertContains(
                "or add Gun.java to the project",
                runBattle(source, "sample.Target").err());

        Path helper = Files.writeString(directory.resolve("Gun.java"), "class Gun {}");
        Path classes = directory.resolve("classes");
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-d",
                                classes.toString(),
                                source.toString(),
                                helper.toString()));
        Files.delete(classes.resolve("Gun.class"));
        assertContains(
                "Gun at Bot.run(Bot.java:2); add that class",
                runBattle(classes, "sample.Target").err());
    }
}
