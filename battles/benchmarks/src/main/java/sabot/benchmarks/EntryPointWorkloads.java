package sabot.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sabot.conformance.Checkout;
import sabot.conformance.ClassicEngine;
import sabot.conformance.classic.ControlProgram;
import sabot.packager.project.KitLibraries;
import sabot.sandbox.jvm.JdkInternals;

/** Defines the commands of each {@link EntryPointWorkload}. Their working directory is classic's home. */
final class EntryPointWorkloads {
    private static final int ROUNDS = 35;
    private static final String SEED_PROPERTY = "-DRANDOMSEED=1";
    private static final String MAIN_CLASS = "robocode.Robocode";
    private static final String CONTROL_PROGRAM = ControlProgram.class.getName();

    private final ClassicEngine classic;
    private final List<String> robotPair;
    private final String robotNamesCsv;
    private final String classPath;

    EntryPointWorkloads(ClassicEngine classic, List<String> robotPair) throws IOException {
        this.classic = classic;
        this.robotPair = robotPair;
        robotNamesCsv = String.join(",", robotPair);
        classPath = ProcessMeasurement.measureCommands(List.of(buildSabotCommand("classpath")), classic.getHome())
                        .output()
                        .strip()
                + File.pathSeparator
                + KitLibraries.getCodeSource(ControlProgram.class)
                + File.pathSeparator
                + KitLibraries.getCodeSource(JavaApiProgram.class);
    }

    List<EntryPointWorkload> createWorkloads() {
        return Stream.concat(createComparedWorkloads().stream(), createSabotOnlyWorkloads().stream())
                .toList();
    }

    private List<EntryPointWorkload> createComparedWorkloads() {
        EntryPointWorkload.CommandFactory classicCommandLine =
                rounds -> appendResultsOutput(buildClassicCommand(writeBattleFile(robotNamesCsv, rounds)));
        EntryPointWorkload.CommandFactory sabotRun = rounds -> List.of(buildRunCommand(robotPair, rounds));
        EntryPointWorkload.CommandFactory sabotXml = rounds ->
                appendXmlOutput(buildSabotCommand(SEED_PROPERTY, "-battle", writeBattleFile(robotNamesCsv, rounds)));
        EntryPointWorkload.CommandFactory classicXml =
                rounds -> appendXmlOutput(buildClassicCommand(writeBattleFile(robotNamesCsv, rounds)));
        return List.of(
                new EntryPointWorkload("one-round duel", 1, "rounds", sabotRun, classicCommandLine, false),
                new EntryPointWorkload("sabot run", ROUNDS, "rounds", sabotRun, classicCommandLine, false),
                new EntryPointWorkload(
                        "melee",
                        10,
                        "robots",
                        this::prepareSabotMelee,
                        size -> List.of(buildClassicCommand(writeMeleeFile(size))),
                        false),
                new EntryPointWorkload(
                        "classic's flags", ROUNDS, "rounds", this::prepareClassicFlags, classicCommandLine, true),
                new EntryPointWorkload(
                        "classic's main class", ROUNDS, "rounds", this::prepareMainClass, classicCommandLine, true),
                new EntryPointWorkload(
                        "Control API",
                        ROUNDS,
                        "rounds",
                        createSabotProgram(CONTROL_PROGRAM, false),
                        createClassicProgram(false),
                        true),
                new EntryPointWorkload(
                        "Control API, turn listener",
                        ROUNDS,
                        "rounds",
                        createSabotProgram(CONTROL_PROGRAM, true),
                        createClassicProgram(true),
                        true),
                new EntryPointWorkload(
                        "Java API",
                        ROUNDS,
                        "rounds",
                        createSabotProgram(JavaApiProgram.class.getName(), false),
                        createClassicProgram(false),
                        false),
                new EntryPointWorkload(
                        "testkit",
                        ROUNDS,
                        "rounds",
                        createSabotProgram(TestkitProgram.class.getName(), true),
                        createClassicProgram(true),
                        false),
                new EntryPointWorkload(
                        "saved source",
                        ROUNDS,
                        "rounds",
                        this::prepareSabotSourceRun,
                        this::prepareClassicSourceRun,
                        false),
                new EntryPointWorkload(
                        "replay", ROUNDS, "rounds", this::prepareSabotReplay, this::prepareClassicRecording, false),
                new EntryPointWorkload("-recordXML, one round", 1, "rounds", sabotXml, classicXml, true),
                new EntryPointWorkload("-recordXML", 10, "rounds", sabotXml, classicXml, true));
    }

    private List<EntryPointWorkload> createSabotOnlyWorkloads() {
        return List.of(
                new EntryPointWorkload("generator", 200, "states", this::prepareChartGeneration, null, false),
                new EntryPointWorkload(
                        "challenge",
                        300,
                        "battles",
                        size -> List.of(buildChallengeCommand(size, System.nanoTime())),
                        null,
                        false),
                new EntryPointWorkload("report", 300, "battles", this::prepareReport, null, false));
    }

    private List<List<String>> prepareSabotMelee(int size) throws IOException {
        return List.of(buildSabotCommand("run", writeMeleeFile(size), "--seed", "1", "--fresh"));
    }

    private String writeMeleeFile(int size) throws IOException {
        Path file = Path.of(writeBattleFile(
                String.join(",", Collections.nCopies(size / robotPair.size(), robotNamesCsv)), 10));
        return writeFile(file.getFileName().toString(), Files.readString(file).replaceAll("=[68]00", "=1000"));
    }

    private List<List<String>> prepareClassicFlags(int rounds) throws IOException {
        return appendResultsOutput(
                buildSabotCommand(SEED_PROPERTY, "-battle", writeBattleFile(robotNamesCsv, rounds), "-nodisplay"));
    }

    private List<List<String>> prepareMainClass(int rounds) throws IOException {
        return appendResultsOutput(buildJavaCommand(
                SEED_PROPERTY, MAIN_CLASS, "-battle", writeBattleFile(robotNamesCsv, rounds), "-nodisplay"));
    }

    private static List<List<String>> appendXmlOutput(List<String> command) {
        return appendResultsOutput(appendArguments(command, "-recordXML", "record.xml"));
    }

    private static List<List<String>> appendResultsOutput(List<String> command) {
        return List.of(appendArguments(command, "-results", "results.txt"), List.of("cat", "results.txt"));
    }

    private EntryPointWorkload.CommandFactory createSabotProgram(String program, boolean listensToTurns) {
        return rounds -> List.of(buildJavaCommand(
                JdkInternals.JVM_FLAG, SEED_PROPERTY, program, robotNamesCsv, "" + rounds, "" + listensToTurns));
    }

    private EntryPointWorkload.CommandFactory createClassicProgram(boolean listensToTurns) {
        return rounds -> List.of(
                classic.buildCommand(SEED_PROPERTY, CONTROL_PROGRAM, robotNamesCsv, "" + rounds, "" + listensToTurns));
    }

    private List<List<String>> prepareSabotSourceRun(int rounds) throws IOException {
        return List.of(buildRunCommand(List.of(writeRobotSource(), robotPair.get(0)), rounds));
    }

    private List<List<String>> prepareClassicSourceRun(int rounds) throws IOException {
        String javac = ClassicEngine.findJava().resolveSibling("javac").toString();
        return List.of(
                List.of(javac, "-cp", ClassicEngine.getClassPath(), "-d", "robots", writeRobotSource()),
                buildClassicCommand(writeBattleFile("own.Bot*," + robotPair.get(0), rounds)));
    }

    private String writeRobotSource() throws IOException {
        return writeFile("Bot.java", """
                package own;
                public class Bot extends robocode.AdvancedRobot {
                    static final long SAVED = %dL;
                    public void run() {
                        while (true) { setTurnRadarRight(45); setAhead(50); setTurnRight(4); execute(); }
                    }
                    public void onScannedRobot(robocode.ScannedRobotEvent e) {
                        setTurnGunRight(robocode.util.Utils.normalRelativeAngleDegrees(
                                getHeading() + e.getBearing() - getGunHeading()));
                        setFire(2);
                    }
                }
                """.formatted(System.nanoTime()));
    }

    private List<List<String>> prepareSabotReplay(int rounds) {
        return List.of(buildRunCommand(robotPair, rounds, "--replay", "replay.html"));
    }

    /** Without -results, classic Robocode fails before it writes the record if its UI module is absent. */
    private List<List<String>> prepareClassicRecording(int rounds) throws IOException {
        return List.of(appendArguments(
                buildClassicCommand(writeBattleFile(robotNamesCsv, rounds)),
                "-record",
                "replay.br",
                "-results",
                "results.txt"));
    }

    private List<List<String>> prepareChartGeneration(int states) throws IOException {
        String edges = IntStream.range(0, states)
                .mapToObj(state -> "S%d --> S%d : [isReady] / fire%n".formatted(state, (state + 1) % states))
                .collect(Collectors.joining());
        return List.of(buildSabotCommand(
                "fsm", writeFile("Ring.mmd", "stateDiagram-v2\n[*] --> S0\n" + edges), "--out", "generated"));
    }

    private List<String> buildChallengeCommand(int battles, long storeId) {
        return appendArguments(
                buildSabotCommand("challenge", robotPair.get(0), "--against", robotPair.get(1), "--rounds", "1"),
                "--seasons",
                "" + battles,
                "--store",
                storeId + ".db");
    }

    private List<List<String>> prepareReport(int battles) throws IOException {
        ProcessMeasurement.measureCommands(List.of(buildChallengeCommand(battles, battles)), classic.getHome());
        return List.of(buildSabotCommand("report", "--store", battles + ".db"));
    }

    private List<String> buildRunCommand(List<String> robotNames, int rounds, String... extraArguments) {
        return appendArguments(
                buildSabotCommand("run", robotNames.get(0), robotNames.get(1), "--rounds", "" + rounds, "--seed", "1"),
                extraArguments);
    }

    private List<String> buildClassicCommand(String battleFile) {
        return classic.buildCommand(SEED_PROPERTY, MAIN_CLASS, "-battle", battleFile, "-nodisplay");
    }

    private String writeBattleFile(String robotNames, int rounds) throws IOException {
        return writeFile("benchmark.battle", """
                robocode.battleField.width=800
                robocode.battleField.height=600
                robocode.battle.numRounds=%d
                robocode.battle.selectedRobots=%s
                """.formatted(rounds, robotNames));
    }

    private String writeFile(String name, String text) throws IOException {
        return Files.writeString(classic.getHome().resolve(name), text).toString();
    }

    private static List<String> buildSabotCommand(String... arguments) {
        return appendArguments(List.of(Checkout.getLauncherPath()), arguments);
    }

    private List<String> buildJavaCommand(String... arguments) {
        return appendArguments(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath),
                arguments);
    }

    private static List<String> appendArguments(List<String> command, String... arguments) {
        return Stream.concat(command.stream(), Stream.of(arguments)).toList();
    }
}
