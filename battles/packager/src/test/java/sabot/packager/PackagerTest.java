package sabot.packager;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.engine.BadInputException;
import sabot.packager.compiler.CompileException;
import sabot.packager.project.ProjectFiles;
import sabot.packager.project.ProjectRobot;
import sabot.packager.project.ProjectScanner;
import sabot.packager.project.ScanResult;
import sabot.packager.release.CodeMetrics;
import sabot.packager.release.Release;
import sabot.packager.release.RobotJar;
import sabot.packager.source.ChartFiles;
import sabot.packager.source.SourceFile;
import sabot.statecharts.generator.GeneratedSources;
import sabot.statecharts.generator.Generator;

class PackagerTest {
    private static final String ROBOT_TEMPLATE = "public class Bot extends robocode.Robot {\n%s\n}\n";
    private static final String CHART_OWNER =
            "package my;\n" + ROBOT_TEMPLATE.formatted("BotChart chart = new BotChart(this); void go() {}");
    private static final String CHART = "stateDiagram-v2\n[*] --> Go\nGo --> Go : / go\n";

    @TempDir
    Path directory;

    private Path writeFile(String name, String text) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        return Files.writeString(directory.resolve(name), text);
    }

    private static ProjectRobot findRobot(Path source) {
        ScanResult scan = new ProjectScanner(ProjectFiles.createUnrestricted(), List.of()).scanFile(source);
        if (scan.robots().isEmpty()) {
            throw scan.problems().getFirst().error();
        }
        return scan.robots().getFirst();
    }

    private static RobotJar packageRobot(Path source) {
        return Release.ofRobot(Packager.build(findRobot(source)).jar(), true).jar();
    }

    private String getPackError(Path source) {
        return assertThrows(BadInputException.class, () -> packageRobot(source))
                .getMessage()
                .replace(directory + File.separator, "");
    }

    private static int getJavaRelease(RobotJar jar) {
        return jar.entries().get("Bot.class")[7] - 44;
    }

    @Test
    void jarHoldsTheRobotAndOnlyTheKitClassesItUses() throws IOException {
        writeFile("Bot.properties", "robot.version = 2.1 \r\nrobot.author.name=Zoë\r\n");
        writeFile("Bot.data/table.txt", "1 2 3");
        RobotJar jar = packageRobot(writeFile("Bot.java", ROBOT_TEMPLATE.formatted("sabot.tracking.Field field;")));

        assertEquals("Bot_2.1.jar", jar.getFileName());
        assertEquals(
                Set.of(
                        "Bot.class",
                        "Bot.java",
                        "Bot.properties",
                        "Bot.data/table.txt",
                        "sabot/tracking/Field.class",
                        "sabot/tracking/Point.class"),
                jar.entries().keySet());
        assertEquals(
                """
                robocode.version=1.9.3.9
                robot.author.name=Zo\\u00EB
                robot.classname=Bot
                robot.codesize=CODE_SIZE
                robot.include.data=true
                robot.include.source=true
                robot.version=2.1
                """.replace("CODE_SIZE", Long.toString(CodeMetrics.measureCodeSize(jar.entries()))),
                new String(jar.entries().get("Bot.properties"), UTF_8));
        assertEquals(8, getJavaRelease(jar));
    }

    @Test
    void newerJavaIsUsedOnlyWhenNeeded() throws IOException {
        assertEquals(
                17,
                getJavaRelease(
                        packageRobot(writeFile("Bot.java", ROBOT_TEMPLATE.formatted("record Wave(int turn) {}")))));
    }

    @Test
    void chartBesideTheSourceIsGeneratedAndPacked() throws IOException {
        writeFile("Bot.md", "# Bot\n```mermaid\n" + CHART + "```\n");
        Set<String> entries =
                packageRobot(writeFile("Bot.java", CHART_OWNER)).entries().keySet();
        assertTrue(entries.containsAll(List.of("my/Bot.md", "my/BotChart.json", "my/BotChart$GoState.class")));
        assertTrue(entries.contains("sabot/statecharts/Machine.class"));
    }

    @Test
    void helpersAreFoundInTheirPackages() throws IOException {
        writeFile("src/my/parts/Gun.java", "package my.parts; public class Gun { Sight sight; }");
        writeFile("src/my/parts/Sight.java", "package my.parts; class Sight {}");
        writeFile("src/my/parts/Unused.java", "package my.parts; class Unused {}");
        Path source = writeFile(
                "src/my/Bot.java",
                "/* package no; */ package my; import my.parts.*;" + ROBOT_TEMPLATE.formatted("Gun g;"));
        Set<String> entries = packageRobot(source).entries().keySet();
        assertTrue(entries.containsAll(List.of("my/parts/Gun.class", "my/parts/Sight.class", "my/parts/Sight.java")));
        assertFalse(entries.contains("my/parts/Unused.class"));
    }

    @Test
    void ignoresInvalidFilesThatTheRobotDoesNotUse() throws IOException {
        writeFile("Target.java", "this is not Java");
        Files.write(directory.resolve("Wave.java"), "class Wave {}".getBytes(UTF_16));
        RobotJar jar = packageRobot(
                writeFile("Bot (1).java", "\uFEFF" + ROBOT_TEMPLATE.formatted("class Target {} class Wave {}")));
        assertEquals(
                Set.of("Bot.class", "Bot$Target.class", "Bot$Wave.class", "Bot.java", "Bot.properties"),
                jar.entries().keySet());
    }

    @Test
    void compilerErrorsNameFileLineAndCause() throws IOException {
        Path source = writeFile("Bot.java", ROBOT_TEMPLATE.formatted("void f() { ahaed(1); }\nint n = \"\033[2J\";"));
        assertEquals(
                "Bot.java:2: cannot find symbol; symbol: method ahaed(int); location: class Bot", getPackError(source));
        List<String> details =
                assertThrows(CompileException.class, () -> packageRobot(source)).getDetails();
        assertEquals("    void f() { ahaed(1); }", details.getFirst());
        assertEquals("    int n = \" [2J\";", details.getLast());
    }

    @Test
    void chartErrorsNameTheChartLine() throws IOException {
        Path source = writeFile("Bot.java", CHART_OWNER);
        writeFile("Bot.mmd", CHART + "Go --> Rest : [tierd]\n");
        assertEquals(
                "Bot.mmd:4: cannot find symbol; symbol: method tierd(); location: class my.Bot", getPackError(source));
        writeFile("Bot.mmd", CHART + "Rest --> Go\n");
        assertTrue(getPackError(source).startsWith("Bot.mmd:4: state Rest is unreachable"));
        writeFile("Bot.puml", CHART);
        assertEquals("Bot.mmd and Bot.puml are both charts for BotChart; keep one", getPackError(source));
    }

    @Test
    void rejectsInvalidRobots() throws IOException {
        assertEquals("Bot.java: no such file", getPackError(directory.resolve("Bot.java")));
        assertTrue(getPackError(writeFile("Bot.java", "class Bot extends robocode.Robot {}"))
                .startsWith("Bot.java:1: a robot's class must be public"));
        assertTrue(getPackError(writeFile("Bot.java", "package robocode;" + ROBOT_TEMPLATE.formatted("")))
                .endsWith("package robocode"));
        assertTrue(getPackError(writeFile("Bot.java", " ".repeat(SourceFile.MAX_BYTES + 1)))
                .endsWith("the limit of 8 MiB"));
        writeFile("Bot.properties", "robot.version=../1");
        assertTrue(getPackError(writeFile("Bot.java", ROBOT_TEMPLATE.formatted("")))
                .startsWith("the version '../1' cannot be"));
    }

    @Test
    void jarBytesAreIndependentOfSourceDirectory() throws IOException {
        writeFile("a/Bot.mmd", CHART);
        writeFile("b/Bot.mmd", CHART);
        assertArrayEquals(
                packageRobot(writeFile("a/Bot.java", CHART_OWNER)).toByteArray(),
                packageRobot(writeFile("b/Bot.java", CHART_OWNER)).toByteArray());
    }

    @Test
    void cacheCompilesAgainOnlyAfterAChange() throws IOException {
        JarCache cache = new JarCache(directory.resolve("cache"));
        Path source = writeFile("Bot.java", CHART_OWNER);
        writeFile("Bot.mmd", CHART);
        Path firstJar = Files.writeString(cache.getRobot(findRobot(source)).location(), "kept");
        writeFile("Unrelated.java", "class Unrelated {}");
        assertEquals("kept", Files.readString(cache.getRobot(findRobot(source)).location()));
        writeFile("Bot.mmd", CHART + "Go : enter / go\n");
        assertNotEquals(firstJar, cache.getRobot(findRobot(source)).location());
    }

    @Test
    void largeChartCanBeGeneratedTwice() throws IOException {
        GeneratedSources large =
                new GeneratedSources("Big", Generator.NOTICE + " ".repeat(SourceFile.MAX_BYTES), "{}", Map.of());
        assertEquals(ChartFiles.write(large, directory), ChartFiles.write(large, directory));
    }

    @Test
    void buildPacksEachRobotAndDeletesStaleJars() throws IOException {
        writeFile("src/my/Bot.java", CHART_OWNER);
        writeFile("src/my/Bot.mmd", CHART);
        writeFile("src/my/Helper.java", "package my; class Helper {}");
        writeFile("src/my/README.md", "Prose, with a picture:\n```mermaid\nstateDiagram-v2\nA --> B : any words\n```");
        writeFile("out/my.Bot_0.9.jar", "old");
        BuildStep.packRobots(directory.resolve("src"), directory.resolve("out"));
        BuildStep.generateCharts(directory.resolve("src"), directory.resolve("generated"));
        assertArrayEquals(
                new String[] {"my.Bot_1.0.jar"},
                directory.resolve("out").toFile().list());
        assertTrue(Files.exists(directory.resolve("generated/my/BotChart.java")));
    }

    @Test
    void resolvesAuxiliaryClassesStaticImportsAndUnicodeEscapes() throws IOException {
        writeFile("src/my/Parts.java", "package my; class Parts {} class Sight { Barrel barrel; }");
        writeFile("src/my/Barrel.java", "package my; class Barrel {}");
        writeFile("src/util/Aim.java", "package util; public class Aim { public static int angle; }");
        Path source = writeFile(
                "src/my/Bot.java",
                "package\tmy ;\rimport static util /* . */ .\n Aim.*;"
                        + ROBOT_TEMPLATE.formatted("char quote = '\"'; \\u0053ight sight; int copy = angle;"));
        assertTrue(packageRobot(source)
                .entries()
                .keySet()
                .containsAll(List.of("my/Sight.class", "my/Barrel.class", "util/Aim.class")));
    }

    @Test
    void computedClassNameIncludesHelperClassesThatCompile() throws IOException {
        writeFile("my/guns/Linear.java", "package my.guns; public class Linear {}");
        writeFile("my/guns/Draft.java", "package my.guns; public class Draft { Missing missing; }");
        writeFile("my/Other.java", "package my; public class Other extends robocode.Robot {}");
        Path source = writeFile(
                "my/Bot.java",
                "package my;"
                        + ROBOT_TEMPLATE.formatted(
                                "void load(String name) throws Exception { Class.forName(\"my.guns.\" + name); }"));
        assertEquals(
                List.of("my/Bot.class", "my/guns/Linear.class"),
                packageRobot(source).entries().keySet().stream()
                        .filter(path -> path.endsWith(".class"))
                        .toList());
    }

    @Test
    void filesBesideTheSourceArePackedOnlyIfTheRobotReadsResources() throws IOException {
        List.of("my/tables/sine.bin", "config.txt", "diary.txt", "my/Bot.java.bak", "my/Other.data/notes")
                .forEach(path -> assertDoesNotThrow(() -> writeFile(path, "x")));
        Path source = writeFile("my/Bot.java", "package my;" + ROBOT_TEMPLATE.formatted(""));
        assertEquals(3, packageRobot(source).entries().size());
        writeFile(
                "my/Bot.java",
                "package my;" + ROBOT_TEMPLATE.formatted("Object url = getClass().getResource(\"/config.txt\");"));
        assertEquals(
                Set.of("my/Bot.class", "my/Bot.java", "my/Bot.properties", "my/tables/sine.bin", "config.txt"),
                packageRobot(source).entries().keySet());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"robot.include.source=false", "Robot.Include.Source = FALSE ", "robot.java.source.included=false"
            })
    void closedSourceJarHasNoSourceOrChart(String property) throws IOException {
        writeFile("Bot.properties", property);
        writeFile("Bot.mmd", CHART);
        assertEquals(
                List.of("my/Bot.properties"),
                packageRobot(writeFile("Bot.java", CHART_OWNER)).entries().keySet().stream()
                        .filter(path -> !path.endsWith(".class"))
                        .toList());
    }

    @Test
    void constantLocalVariablesDoNotIncreaseCodeSize() throws IOException {
        assertEquals(
                CodeMetrics.measureCodeSize(
                        packageRobot(writeFile("Bot.java", ROBOT_TEMPLATE.formatted("void f() { ahead(9); }")))
                                .entries()),
                CodeMetrics.measureCodeSize(packageRobot(writeFile(
                                "Bot.java",
                                ROBOT_TEMPLATE.formatted("void f() { final double step = 9; ahead(step); }")))
                        .entries()));
    }

    @Test
    void foldedTuningHasTheCodeSizeAndValuesOfLiterals() throws Exception {
        String template = """
                public static final double RANGE = 2 * %s;
                public static final int GUN = (int) %s;
                public static double pick(boolean isNear) { return (isNear ? 1 : 3) * -RANGE + GUN / 2; }
                """;
        RobotJar literalJar =
                packageRobot(writeFile("a/Bot.java", ROBOT_TEMPLATE.formatted(template.formatted("250.0", "2.5"))));
        RobotJar foldedJar = packageRobot(writeFile(
                "b/Bot.java",
                "import static sabot.tactics.Tuning.number;"
                        + ROBOT_TEMPLATE.formatted(
                                template.formatted("number(\"range\", 250,\n 1, 500)", "number(\"gun\", 2.5, 0, 3)"))));
        assertEquals(
                CodeMetrics.measureCodeSize(literalJar.entries()), CodeMetrics.measureCodeSize(foldedJar.entries()));
        try (var loader = new URLClassLoader(
                new URL[] {foldedJar.writeTo(directory.resolve("b.jar")).toUri().toURL()})) {
            Class<?> type = loader.loadClass("Bot");
            assertEquals(500.0, type.getField("RANGE").get(null));
            assertEquals(-499.0, type.getMethod("pick", boolean.class).invoke(null, true));
            assertEquals(-1499.0, type.getMethod("pick", boolean.class).invoke(null, false));
        }
    }

    @Test
    void correctRobotGetsNoWarning() throws IOException {
        Path source = writeFile("Bot.java", """
                import robocode.*;
                public class Bot extends AdvancedRobot {
                    Runnable later = () -> getX();
                    public void run() { while (true) { setAhead(getX()); step(); } }
                    void step() { while (true) { if (getX() > 0) { break; } } execute(); }
                    public void onStatus(StatusEvent event) { onScan(null); }
                    void onScan(ScannedRobotEvent event) {}
                    public void onHitByBullet(HitByBulletEvent event) {}
                }""");
        assertEquals(List.of(), Packager.build(findRobot(source)).notes().warnings());
    }

    @Test
    void missingPackageSuppressesCascadingErrors() throws IOException {
        Path source =
                writeFile("Bot.java", "import javafx.geometry.Point2D;\n" + ROBOT_TEMPLATE.formatted("Point2D point;"));
        CompileException error = assertThrows(CompileException.class, () -> packageRobot(source));
        assertEquals(1, error.getErrors().size());
        assertTrue(error.getMessage().contains(":1: package javafx.geometry does not exist; current Java does not"));
    }

    @Test
    void noBreakSpaceGetsTheCompilersError() throws IOException {
        assertTrue(
                getPackError(writeFile("Bot.java", ROBOT_TEMPLATE.formatted("").replace(' ', '\u00a0')))
                        .startsWith("Bot.java:1: illegal character"));
    }
}
