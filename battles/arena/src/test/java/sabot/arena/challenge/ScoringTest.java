package sabot.arena.challenge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.arena.challenge.Scoring.Convention;
import sabot.arena.stats.SampleStatistics;
import sabot.arena.store.Outcome;
import sabot.arena.store.RoundedScore;

class ScoringTest {
    private static RoundedScore createScore(int score, int survival, int damage, int firsts) {
        return new RoundedScore(score, survival, 0, damage, 0, 0, 0, firsts, 0, 0, 0);
    }

    private static Outcome createOutcome(RoundedScore... sides) {
        return new Outcome("", List.of(sides), 0, 0, List.of(), Map.of());
    }

    private static double computeMeanScore(ScoreType type, Convention convention, Outcome... battles) {
        return SampleStatistics.of(new Scoring(type, convention).computeScores(List.of(battles), 10))
                .mean();
    }

    @ParameterizedTest
    @CsvSource({
        "PERCENT_SCORE,      LITERUMBLE, 70",
        "PERCENT_SCORE,      ROBORUNNER, 60",
        "SURVIVAL_SCORE,     LITERUMBLE, 62.5",
        "SURVIVAL_SCORE,     ROBORUNNER, 70",
        "SURVIVAL_FIRSTS,    LITERUMBLE, 45",
        "SURVIVAL_FIRSTS,    ROBORUNNER, 75",
        "BULLET_DAMAGE,      ROBORUNNER, 50",
        "MOVEMENT_CHALLENGE, ROBORUNNER, 80"
    })
    void computesEachScoreTypeUnderEachConvention(ScoreType type, Convention convention, double expected) {
        Outcome win = createOutcome(createScore(900, 300, 600, 8), createScore(100, 100, 100, 2));
        Outcome draw = createOutcome(createScore(1500, 50, 400, 1), createScore(1500, 50, 300, 1));
        assertEquals(expected, computeMeanScore(type, convention, win, draw), 1e-9);
    }

    @Test
    void averagesMeleeOverOpponentsAndScoresZeroAgainstZeroAsFifty() {
        Outcome melee = createOutcome(createScore(300, 0, 0, 0), createScore(100, 0, 0, 0), createScore(300, 0, 0, 10));
        assertEquals(62.5, computeMeanScore(ScoreType.PERCENT_SCORE, Convention.ROBORUNNER, melee), 1e-9);
        assertEquals(25, computeMeanScore(ScoreType.SURVIVAL_FIRSTS, Convention.ROBORUNNER, melee), 1e-9);
    }
}
