package sabot.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import sabot.engine.BattleSettings;
import sabot.host.catalog.Catalog;

/** The robots of one directory under {@code src/test/resources/defaults}, compiled into {@code classDirectory}. */
public record CaseRobots(Path classDirectory) {
    public static CaseRobots compile(String caseName, Path classDirectory) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classDirectory.toString()));
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/defaults", caseName))) {
            files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
        }
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)));
        return new CaseRobots(classDirectory);
    }

    /** Creates a plan with the default budget, from the current content of {@code classDirectory}. */
    public BattlePlan createPlan(int rounds, String... names) {
        return BattlePlan.of(
                BattleSettings.DEFAULT.withRounds(rounds),
                Catalog.of(classDirectory).resolveAll(List.of(names)),
                1);
    }
}
