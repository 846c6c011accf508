package sabot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.testkit.Scenario;

/** Compiles the examples of docs/duelling.md into one robot, and runs all of them in the sandbox. */
class DuellingReferenceTest {
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
    private static final String BASIC_TURN =
            "surfer.surf(enemy);\n                gun.attack(enemy, gun.selectPower(enemy, waves), surfer);";
    private static final String EXTENDED_TURN = """
            circle(enemy);
            fight(enemy);
            aimRadians(enemy);
            waves.getWaves().forEach(wave -> computeDanger(wave, 0));
            """;

    @Test
    void examplesCompileAndBeatASampleRobot(@TempDir Path directory) throws IOException {
        List<String> blocks = JAVA_BLOCK
                .matcher(Files.readString(Path.of("../docs/duelling.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        String robotClass = blocks.getFirst();
        assertTrue(robotClass.contains(BASIC_TURN));
        String source = robotClass
                        .substring(0, robotClass.lastIndexOf('}'))
                        .replace(BASIC_TURN, EXTENDED_TURN)
                        .replace("(this, SURF_STATS)", "(this, EXTENDED_STATS)")
                        .replace("(this, GUN_MODEL", "(this, EXTENDED_GUN_MODEL")
                + String.join("\n", blocks.subList(1, blocks.size()))
                + "}\n";
        Path file = Files.writeString(directory.resolve("Duellist.java"), source);

        try (Scenario battle = new Scenario().rounds(3)) {
            var duellist = battle.robot(file.toString());
            battle.robot("sample.Crazy");
            battle.play();
            assertEquals(3, duellist.score().firsts());
            assertFalse(duellist.console().contains("warning"), duellist.console());
        }
    }
}
