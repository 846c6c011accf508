package sabot.arena.ranking;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static sabot.arena.FakeEngine.createRobot;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sabot.arena.Contestant;

class RankingTest {
    private static final List<Contestant> CONTESTANTS = Stream.of("a.A", "b.B", "c.C")
            .map(name -> Contestant.of(createRobot(name, 1)))
            .toList();

    private final PackedScoreTable duels = new PackedScoreTable(2, 10);

    private void addDuel(int first, int firstScore, int firstWins, int second, int secondScore) {
        duels.addRow(first, firstScore, firstWins);
        duels.addRow(second, secondScore, 10 - firstWins);
    }

    private static double[] getMeasures(RankingEntry entry) {
        return new double[] {entry.aps().value(), entry.pwin(), entry.anpp(), entry.vote(), entry.survival()};
    }

    @Test
    void computesLiteRumbleMeasures() {
        addDuel(0, 900, 9, 1, 100);
        addDuel(1, 30, 3, 0, 70);
        addDuel(0, 0, 5, 2, 0);
        addDuel(1, 600, 6, 2, 400);
        List<RankingEntry> entries = Ranking.of(CONTESTANTS, duels).entries();

        assertEquals(List.of(0, 2, 1), entries.stream().map(RankingEntry::index).toList());
        assertArrayEquals(new double[] {65, 50, 50, 50, 65}, getMeasures(entries.get(0)), 1e-9);
        assertArrayEquals(new double[] {45, 0, 50, 50, 45}, getMeasures(entries.get(1)), 1e-9);
        assertArrayEquals(new double[] {40, 50, 50, 50, 40}, getMeasures(entries.get(2)), 1e-9);
        assertEquals(
                List.of(3, 2, 3),
                entries.stream().map(RankingEntry::battleCount).toList());
    }

    @Test
    void splitsVoteBetweenTiedContestants() {
        addDuel(0, 70, 7, 2, 30);
        addDuel(1, 70, 7, 2, 30);
        assertArrayEquals(
                new double[] {70, 100, 100, 50, 70},
                getMeasures(Ranking.of(CONTESTANTS, duels).entries().getFirst()),
                1e-9);
    }

    @Test
    void singleSeasonHasNoInterval() {
        addDuel(0, 60, 6, 1, 40);
        addDuel(0, 70, 6, 2, 30);
        addDuel(1, 50, 6, 2, 50);
        assertFalse(Ranking.of(CONTESTANTS, duels)
                .entries()
                .getFirst()
                .getApsInterval()
                .hasBounds());
    }

    @Test
    void countsEachMeleeAsOneObservation() {
        PackedScoreTable melees = new PackedScoreTable(3, 10);
        for (int score : new int[] {100, 150, 300}) {
            melees.addRow(0, score, 5);
            melees.addRow(1, 100, 3);
            melees.addRow(2, 100, 2);
        }
        RankingEntry best = Ranking.of(CONTESTANTS, melees).entries().getFirst();

        // Its scores are 50, 60 and 75 against both, and t(2) at 97.5 % is 4.3027.
        assertEquals(61.6667, best.aps().value(), 1e-4);
        assertEquals(4.3027 * 12.5831 / Math.sqrt(3), best.aps().computeHalfWidth(0.05), 1e-3);
        assertEquals(50, best.survival(), 1e-9);
    }
}
