package sabot.host.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.engine.StartPosition;

class BattleFileTest {
    private static final String CANONICAL_FILE = """
            robocode.battleField.width=900
            robocode.battleField.height=700
            robocode.battle.numRounds=3
            robocode.battle.gunCoolingRate=0.07
            robocode.battle.rules.inactivityTime=200
            robocode.battle.sentryBorderSize=60
            robocode.battle.hideEnemyNames=true
            robocode.battle.selectedRobots=a 1,b*
            robocode.battle.initialPositions=(80,120.5,90),(?,300)
            """;

    @TempDir
    Path directory;

    static Stream<String> createFileVariants() {
        return Stream.of(
                CANONICAL_FILE,
                CANONICAL_FILE.replace(",90)", ",90,0)").replace("300)", "300),"),
                "\ufeff" + CANONICAL_FILE.replace("\n", "\r\n"),
                CANONICAL_FILE.replace("\n", "\r"),
                CANONICAL_FILE.replace("\n", " \t\n\n  ").replace("=", " = ").replace(",", " , "),
                CANONICAL_FILE.toLowerCase(Locale.ROOT).replace("true", "TRUE"),
                CANONICAL_FILE.replace("b*", "b*,").strip(),
                CANONICAL_FILE.replace("a 1,", "a 1,\\\r\n    ").replace("=900", " 900"),
                "#Battle Properties\nsome.other.key=1\nrobocode.version=1.9\n" + CANONICAL_FILE);
    }

    @ParameterizedTest
    @MethodSource("createFileVariants")
    void everyFileVariantParsesAsTheCanonicalFile(String text) throws IOException {
        assertEquals(
                new BattleFile(
                        new BattleSettings(900, 700, 3, 0.07, 200, 60, true),
                        List.of("a 1", "b*"),
                        List.of(new StartPosition(80.0, 120.5, Math.PI / 2), new StartPosition(null, 300.0, null))),
                read(text));
    }

    @Test
    void missingKeysTakeClassicsDefaults() throws IOException {
        assertEquals(
                BattleSettings.DEFAULT, read("robocode.battle.selectedRobots=a").settings());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            numRounds=3 | numRounds=three | numRounds must be an integer
            numRounds=3 | numRounds=0     | rounds must be from 1
            numRounds=3 | numRound=3      | did you mean robocode.battle.numRounds?
            robocode.battle.numRounds | rounds | did you mean robocode.battle.numRounds?
            numRounds   | duration        | unknown key robocode.battle.duration
            =900        | =90             | width must be from 400 to 5000, not 90
            =0.07       | =0,07           | such as 0.1
            =true       | =yes            | true or false
            =a 1,b*     | =               | names no robots
            (80,        | (-80,           | not -80
            (80,        | 80,             | (x,y,heading)
            """)
    void invalidValueErrorNamesFileAndCause(String validText, String invalidText, String cause) {
        String message = assertThrows(
                        BadInputException.class, () -> read(CANONICAL_FILE.replace(validText, invalidText)))
                .getMessage();
        assertTrue(message.contains("duel.battle: ") && message.contains(cause), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ab.Gnat 1.2                         | the line 'ab.Gnat 1.2' is not key=value
            , sample.Walls                      | the line ', sample.Walls' is not key=value
            robocode.battle.selectedRobots=c,d  | selectedRobots twice
            """)
    void robotsOnASecondLineAreRejected(String line, String cause) {
        String message = assertThrows(BadInputException.class, () -> read(CANONICAL_FILE.replace("b*", "b*,\n" + line)))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    private BattleFile read(String text) throws IOException {
        return BattleFile.read(Files.writeString(directory.resolve("duel.battle"), text));
    }
}
