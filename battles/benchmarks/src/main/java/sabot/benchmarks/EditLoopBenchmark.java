package sabot.benchmarks;

import static sabot.conformance.ToolConsole.printFormatted;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;

@Command(
        name = "edit-loop",
        description = "Times 'sabot run' from a saved source to a 35-round result, for 1 file and for 100 files.")
final class EditLoopBenchmark implements Callable<Integer> {
    private static final int RUN_COUNT = 7;
    private static final int HELPER_COUNT = 99;

    private static final String ROBOT_TEMPLATE = """
            package my;

            public class Bot extends robocode.AdvancedRobot {
                @Override
                public void run() {
                    %s
                    while (true) {
                        ahead(150);
                        turnGunRight(360);
                        turnRight(60);
                    }
                }

                @Override
                public void onScannedRobot(robocode.ScannedRobotEvent event) {
                    fire(2);
                }
            }
            """;

    /** Each helper refers to the next, so all are compiled. */
    @SuppressWarnings("InlineFormatString") // The template is too long to inline.
    private static final String HELPER_CLASS_TEMPLATE = """
            package my.parts;

            import java.awt.geom.Point2D;
            import java.util.*;
            import robocode.*;
            import robocode.util.Utils;

            public class Part%d {
                private final List<Point2D.Double> positions = new ArrayList<>();
                private final Map<String, double[]> weightsByName = new HashMap<>();
                Part%d next;
            %s}
            """;

    private static final String HELPER_METHOD_TEMPLATE = """

                public double estimate%d(AdvancedRobot robot, ScannedRobotEvent event) {
                    double bearing = robot.getHeadingRadians() + event.getBearingRadians();
                    positions.add(new Point2D.Double(
                            robot.getX() + Math.sin(bearing) * event.getDistance(),
                            robot.getY() + Math.cos(bearing) * event.getDistance()));
                    if (!weightsByName.containsKey(event.getName())) {
                        weightsByName.put(event.getName(), new double[31]);
                    }
                    double[] weights = weightsByName.get(event.getName());
                    double sum = 0;
                    for (Point2D.Double position : positions) {
                        int index = (int) position.distance(robot.getX(), robot.getY()) %% weights.length;
                        sum += weights[index]++;
                    }
                    return Utils.normalRelativeAngle(bearing + sum / positions.size());
                }
            """;

    @Override
    public Integer call() throws IOException {
        try (SabotWorkspace workspace = new SabotWorkspace()) {
            Path singleSourceFile =
                    Files.createDirectories(workspace.resolve("single")).resolve("Bot.java");
            Files.writeString(singleSourceFile, ROBOT_TEMPLATE.formatted(""));
            double singleSeconds = measureMedianSeconds(workspace, singleSourceFile, singleSourceFile);

            Path project = workspace.resolve("project");
            Path helperDirectory = Files.createDirectories(project.resolve("src/my/parts"));
            String methods = IntStream.range(0, 5)
                    .mapToObj(HELPER_METHOD_TEMPLATE::formatted)
                    .collect(Collectors.joining());
            for (int i = 0; i < HELPER_COUNT; i++) {
                Files.writeString(
                        helperDirectory.resolve("Part" + i + ".java"),
                        HELPER_CLASS_TEMPLATE.formatted(i, (i + 1) % HELPER_COUNT, methods));
            }
            Path mainSourceFile = Files.writeString(
                    helperDirectory.resolveSibling("Bot.java"), ROBOT_TEMPLATE.formatted("new my.parts.Part0();"));
            double projectSeconds = measureMedianSeconds(workspace, project, mainSourceFile);

            printFormatted(
                    "1 file: %.2f s (target 2); 100 files of 100 lines: %.2f s (target 3)",
                    singleSeconds, projectSeconds);
            return singleSeconds < 2 && projectSeconds < 3 ? 0 : 1;
        }
    }

    private static double measureMedianSeconds(SabotWorkspace workspace, Path robot, Path editedFile)
            throws IOException {
        double[] seconds = new double[RUN_COUNT];
        for (int run = 0; run < RUN_COUNT; run++) {
            Files.writeString(editedFile, "// edit\n", StandardOpenOption.APPEND);
            long startNanos = System.nanoTime();
            workspace.runCommand("run", robot, "sample.Walls", "--rounds", 35, "--seed", run);
            seconds[run] = (System.nanoTime() - startNanos) / 1e9;
        }
        Arrays.sort(seconds);
        return seconds[RUN_COUNT / 2];
    }
}
