package sabot.arena.lists;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sabot.arena.FakeEngine;
import sabot.arena.challenge.Opposition.OpponentList;
import sabot.arena.challenge.ScoreType;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;

class ChallengeFileTest {
    private static final String CANONICAL_TEXT = """
            Test bed
            PERCENT_SCORE
            35 rounds
            1000
            900
            a.Early 1
            Easy {
            a.One 1.0
            a.Two 2, a.Three 3
            }
            a.Late 1
            """;

    @TempDir
    Path directory;

    private final List<String> warnings = new ArrayList<>();

    private ChallengeFile readChallengeFile(byte[] content) throws IOException {
        Path file = Files.write(directory.resolve("bed.rrc"), content);
        return ChallengeFile.read(file, name -> FakeEngine.createRobot(name, 1), warnings::add);
    }

    private ChallengeFile readChallengeFile(String text) throws IOException {
        return readChallengeFile(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void groupsLinesLikeRoboRunner() throws IOException {
        ChallengeFile file = readChallengeFile(CANONICAL_TEXT);
        assertEquals("Test bed", file.title());
        assertEquals(BattleSettings.DEFAULT.withRounds(35).withField(1000, 900), file.settings());
        assertEquals(
                List.of("Easy [a.Early 1, a.One 1.0, a.Two 2, a.Three 3]", " [a.Late 1]"),
                file.opposition().groups().stream()
                        .map(group -> group.name() + " "
                                + group.opponentLists().stream()
                                        .map(OpponentList::getLabel)
                                        .toList())
                        .toList());
        assertEquals(
                List.of(1 / 6.0, 1 / 6.0, 1 / 6.0, 0.5),
                List.copyOf(file.opposition().computeWeights().values()));
    }

    static Stream<String> createTextVariants() {
        return Stream.of(
                "\uFEFF" + CANONICAL_TEXT,
                CANONICAL_TEXT.replace("\n", "\r\n"),
                CANONICAL_TEXT.replace("\n", "\r"),
                "\n" + CANONICAL_TEXT.replace("\n", " \t\n\n  "),
                CANONICAL_TEXT.replace(" ", "\u00A0"),
                CANONICAL_TEXT.replace(" ", " \t"),
                CANONICAL_TEXT.strip(),
                CANONICAL_TEXT.replace("PERCENT_SCORE", "percent score").replace("35 rounds", "35 ROUNDS"),
                CANONICAL_TEXT.replace("35 rounds", "35").replace("Easy {", "Easy{"),
                CANONICAL_TEXT.replace("\n", "\n# a note\n"),
                CANONICAL_TEXT.replace("a.Three 3", "a.Three 3,"));
    }

    @ParameterizedTest
    @MethodSource("createTextVariants")
    void parsesTextVariantsLikeCanonicalText(String text) throws IOException {
        assertEquals(readChallengeFile(CANONICAL_TEXT), readChallengeFile(text));
        assertEquals(List.of(), warnings);
    }

    @Test
    void acceptsMissingOrLatin1Title() throws IOException {
        assertEquals(
                readChallengeFile(CANONICAL_TEXT).opposition(),
                readChallengeFile(CANONICAL_TEXT.replace("Test bed", "")).opposition());
        assertEquals(
                readChallengeFile(CANONICAL_TEXT).opposition(),
                readChallengeFile(CANONICAL_TEXT.replace("Test", "D\u00e9fi").getBytes(StandardCharsets.ISO_8859_1))
                        .opposition());
    }

    @Test
    void warnsWhenTrailingCommentExcludesOpponent() throws IOException {
        assertEquals(readChallengeFile(CANONICAL_TEXT), readChallengeFile(CANONICAL_TEXT + "a.Five 5 # strong\n"));
        assertEquals(1, warnings.size());
        assertTrue(warnings.getFirst().contains("bed.rrc:12: RoboRunner ignores"), warnings.getFirst());
    }

    @ParameterizedTest
    @CsvSource({
        "AVERAGE_BULLET_DAMAGE, BULLET_DAMAGE",
        "AVERAGE_ENERGY_CONSERVED, MOVEMENT_CHALLENGE",
        "MOVEMENT_CHALLENGE, MOVEMENT_CHALLENGE",
        "SURVIVAL_FIRSTS, SURVIVAL_FIRSTS",
        "SURVIVAL_SCORE, SURVIVAL_SCORE"
    })
    void parsesEachScoreTypeSpelling(String spelling, ScoreType type) throws IOException {
        assertEquals(
                type,
                readChallengeFile("T\n" + spelling + "\n1\na.A 1")
                        .opposition()
                        .scoring()
                        .type());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PERCENT_SCORE | POINTS             | bed.rrc:2: expected a score type
            35 rounds     | many               | bed.rrc:3: expected the rounds
            35 rounds     | 0                  | bed.rrc:3: number of rounds must be
            1000          | 100                | bed.rrc:4: field width must be
            a.Early 1     | 700                | bed.rrc:6: a third number
            Easy {        | Easy { a.Six 6 }   | bed.rrc:7: a group opens
            PERCENT_SCORE | MOVEMENT_CHALLENGE | one opponent per battle
            """)
    void errorContainsLineNumberAndCause(String validText, String invalidText, String expectedMessage) {
        String actualMessage = assertThrows(
                        BadInputException.class,
                        () -> readChallengeFile(CANONICAL_TEXT.replace(validText, invalidText)))
                .getMessage();
        assertTrue(actualMessage.contains(expectedMessage), actualMessage);
    }
}
