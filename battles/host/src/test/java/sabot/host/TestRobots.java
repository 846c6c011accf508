package sabot.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.tools.ToolProvider;
import sabot.engine.BattleSettings;
import sabot.host.catalog.Catalog;
import sabot.host.incident.Incident;
import sabot.host.worker.WorkerChannel;
import sabot.sandbox.runtime.ClassLoaderCache;

/** Compiles test robots from source snippets into package {@code t}, and plays battles with them. */
public final class TestRobots {
    /** A battle's result, a hash of its trace, and the lines that robot 0 printed itself. */
    public record BattleRecord(BattleResult result, long traceHash, List<String> printedLines, String console) {
        public List<Incident.Kind> getIncidentKinds() {
            return result.incidents().stream().map(Incident::kind).toList();
        }

        public int getFirstPlaceCount(int contestantIndex) {
            return result.standings().get(contestantIndex).score().firsts();
        }
    }

    public static final ClassLoaderCache SHARED_CACHE = new ClassLoaderCache();

    private static final String SOURCE_HEADER = """
            package t;
            import java.io.*;
            import java.lang.reflect.*;
            import java.nio.file.*;
            import java.util.*;
            import java.util.function.*;
            import java.util.stream.*;
            import robocode.*;
            import robocode.util.Utils;
            """;

    private final Path rootDirectory;

    /** Each value of {@code sources} is the body of {@code run()}, optionally followed by "---" and class members. */
    public TestRobots(Path rootDirectory, Map<String, String> sources) {
        this.rootDirectory = rootDirectory;
        List<String> arguments =
                new ArrayList<>(List.of("-nowarn", "-proc:none", "-cp", System.getProperty("java.class.path")));
        try {
            Path packageDirectory = Files.createDirectories(rootDirectory.resolve("t"));
            for (Map.Entry<String, String> source : sources.entrySet()) {
                String[] parts = (source.getValue() + "---").split("---", -1);
                String text = SOURCE_HEADER
                        + "public class %s extends TeamRobot {\npublic void run() { try { body(); } catch (RuntimeException e) { throw e; } catch (Exception e) { throw new Error(e); } }\nvoid body() throws Exception {\n%s\n}\n%s\n}"
                                .formatted(source.getKey(), parts[0], parts[1]);
                arguments.add(Files.writeString(packageDirectory.resolve(source.getKey() + ".java"), text)
                        .toString());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertEquals(0, status, errors::toString);
    }

    /** Creates a two-round plan. A name without a dot is one of the compiled robots; others are sample robots. */
    public BattlePlan createPlan(String... names) {
        List<String> qualifiedNames = Arrays.stream(names)
                .map(name -> name.contains(".") ? name : "t." + name + "*")
                .toList();
        return BattlePlan.of(
                BattleSettings.DEFAULT.withRounds(2), Catalog.of(rootDirectory).resolveAll(qualifiedNames), 7);
    }

    public BattleRecord playAgainstWalls(String name) {
        return play(createPlan(name, "sample.Walls"));
    }

    public static BattlePlan trustFirstEntrant(BattlePlan plan) {
        List<Entrant> entrants = new ArrayList<>(plan.entrants());
        entrants.set(0, entrants.getFirst().trusted());
        return BattlePlan.of(plan.settings(), entrants, plan.seed()).withBudget(plan.budget());
    }

    /** Creates an observer that sends robot 0's console output after each round. */
    public static BattleObserver createConsoleSender(WorkerChannel<String> channel) {
        return new BattleObserver() {
            @Override
            public void battleStarted(HostedBattle battle) {
                battle.captureConsoles();
            }

            @Override
            public void roundEnded(HostedBattle battle) {
                channel.send(battle.getRobots().getFirst().takeConsoleText());
            }
        };
    }

    public static BattleRecord play(BattlePlan plan) {
        return play(plan, SHARED_CACHE);
    }

    public static BattleRecord play(BattlePlan plan, ClassLoaderCache cache) {
        try (HostedBattle battle = new HostedBattle(plan, cache)) {
            battle.captureConsoles();
            long[] traceHashHolder = {0};
            BattleResult result = battle.run(new BattleObserver() {
                @Override
                public void turnEnded(HostedBattle observedBattle) {
                    observedBattle
                            .engine()
                            .tanks()
                            .forEach(tank -> traceHashHolder[0] =
                                    31 * traceHashHolder[0] + Objects.hash(tank.x(), tank.y(), tank.energy()));
                }
            });
            String console = battle.getRobots().getFirst().takeConsoleText();
            List<String> printedLines = console.lines()
                    .filter(line -> !line.matches("SYSTEM: .*|=+|Round \\d+ of \\d+"))
                    .toList();
            return new BattleRecord(result, traceHashHolder[0], printedLines, console);
        }
    }
}
