package sabot.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.arena.store.RoundedScore;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.HostedBattle;
import sabot.host.catalog.Catalog;

class TunableBotTest {
    @TempDir
    static Path directory;

    private static TunableBot bot;

    @BeforeAll
    static void packageBot() throws IOException {
        bot = TunableBot.of(TunableRobotFixture.packageRobot(directory, TunableRobotFixture.THREE_PARAMETERS));
    }

    private static void assertRejected(String expectedMessagePart, Executable action) {
        String message = assertThrows(BadInputException.class, action).getMessage();
        assertTrue(message.contains(expectedMessagePart), message);
    }

    private static BattleResult playBattle(Entrant entrant, int rounds) {
        List<Entrant> entrants = List.of(entrant, Catalog.of().resolve("sample.SpinBot"));
        return HostedBattle.play(BattlePlan.of(BattleSettings.DEFAULT.withRounds(rounds), entrants, 5));
    }

    private static List<RoundedScore> playAndGetScores(Entrant entrant) {
        return playBattle(entrant, 2).standings().stream().map(RoundedScore::of).toList();
    }

    @Test
    void findsParametersInDeclarationOrder() {
        assertEquals(
                List.of(
                        new TunableParameter("x", 1, 0, 10),
                        new TunableParameter("y", -4, -5, 5),
                        new TunableParameter("power", 0.1, 0.1, 3)),
                bot.parameters());
    }

    @Test
    void tunedJarScoresLikeCandidateAndOriginalIsUnaffected() {
        List<Double> genes = List.of(0.912_345_6, 0.3, 1.0);
        List<RoundedScore> defaultScores = playAndGetScores(bot.entrant());
        List<RoundedScore> candidateScores = playAndGetScores(bot.createCandidate(genes));
        Entrant tuned = new TunedJar(directory.resolve("tuned.jar"), List.of()).write(bot, bot.decodeGenes(genes));
        assertNotEquals(defaultScores, candidateScores);
        assertEquals(candidateScores, playAndGetScores(tuned));
        assertEquals(defaultScores, playAndGetScores(bot.entrant()));
        assertEquals(
                Map.of("x", 9.123, "y", -2.0, "power", 3.0),
                TunableBot.of(tuned).values());
    }

    @Test
    void retuningTeamKeepsOtherValuesAndReplacesVersionSuffix() {
        Entrant pair = new Entrant(
                "my.Pair 2.0",
                true,
                List.of(
                        bot.entrant().members().getFirst(),
                        bot.entrant().members().getFirst()));
        TunableBot first = TunableBot.of(pair).withFixedValues(Map.of("x", " 7 "));
        Entrant tunedOnce = new TunedJar(directory.resolve("once.jar"), List.of()).write(first, first.values());
        TunableBot second = TunableBot.of(tunedOnce).withFixedValues(Map.of("y", "2"));
        Entrant tunedTwice = new TunedJar(directory.resolve("twice.jar"), List.of()).write(second, second.values());
        assertTrue(tunedTwice.name().matches("my.Pair 2.0-[k-z]{6}"), tunedTwice.name());
        assertNotEquals(tunedOnce.name(), tunedTwice.name());
        assertEquals(2, tunedTwice.members().size());
        assertEquals(
                Map.of("x", 7.0, "y", 2.0, "power", 0.1),
                TunableBot.of(tunedTwice).values());
    }

    @Test
    void survivalTimeEndsWhenTheRoundIsDecided() {
        BattleResult duel = playBattle(bot.entrant(), 1);
        duel.standings().forEach(side -> assertEquals(duel.turns() - 150, side.turnsAlive()));
        List<Entrant> meleeEntrants =
                Catalog.of().resolveAll(List.of("sample.SittingDuck", "sample.Fire", "sample.Tracker"));
        BattleResult melee = HostedBattle.play(BattlePlan.of(BattleSettings.DEFAULT.withRounds(1), meleeEntrants, 5));
        assertEquals(
                1,
                melee.standings().stream()
                        .filter(side -> side.turnsAlive() < melee.turns() - 150)
                        .count());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int unused;                                                             | nothing to tune
            double a = Tuning.number("a", Math.random(), 0, 1);                     | not a constant
            double a = Tuning.number("a", 0, 0, Math.random() < 1 ? 2 : 3);         | not a constant
            double a = Tuning.number("a", 5, 0, 1);                                 | contains its default value
            double a = Tuning.number("a=b", 0, 0, 1);                               | letters, digits
            double a = Tuning.number("a", 0, 0, 1) + Tuning.number("a", 0, 0, 2);   | again
            """)
    void rejectsInvalidDeclarations(String classBody, String expectedMessagePart, @TempDir Path robotDirectory)
            throws IOException {
        Entrant robot = TunableRobotFixture.packageRobot(robotDirectory, classBody);
        assertRejected(expectedMessagePart, () -> TunableBot.of(robot));
    }

    @Test
    void rejectsInvalidValuesAndOutputFiles() {
        assertRejected("it has x, y, power", () -> bot.withFixedValues(Map.of("z", "1")));
        assertRejected("from 0.0 to 10.0", () -> bot.withFixedValues(Map.of("x", "11")));
        assertRejected("not NaN", () -> bot.withFixedValues(Map.of("x", "NaN")));
        assertRejected("trusted", () -> TunableBot.of(bot.entrant().trusted()));
        assertRejected("must end in .jar", () -> new TunedJar(directory.resolve("Knobs.java"), List.of()));
        assertRejected("no directory", () -> new TunedJar(directory.resolve("gone/a.jar"), List.of()));
        assertRejected(
                "would replace", () -> new TunedJar(directory.resolve("./my.Knobs_1.0.jar"), List.of(bot.entrant())));
    }
}
