package sabot.arena.ranking;

import java.util.Arrays;

/**
 * Holds one row of entrant index, score and round wins per side of each battle, in an int array so that millions of
 * battles fit in memory.
 */
public final class PackedScoreTable {
    private static final int COLUMN_COUNT = 3;

    private final int sideCount;
    private final int roundCount;
    private int[] cells = new int[COLUMN_COUNT * 256];
    private int rowCount;

    /** Creates a table for battles that all have {@code sideCount} sides and {@code roundCount} rounds. */
    public PackedScoreTable(int sideCount, int roundCount) {
        this.sideCount = sideCount;
        this.roundCount = roundCount;
    }

    /**
     * Adds one side of a battle. The sides of a battle must be added consecutively.
     *
     * @param entrant the entrant's index, from 0
     */
    public void addRow(int entrant, int score, int firsts) {
        int start = rowCount++ * COLUMN_COUNT;
        if (start == cells.length) {
            cells = Arrays.copyOf(cells, start * 2);
        }
        cells[start] = entrant;
        cells[start + 1] = score;
        cells[start + 2] = firsts;
    }

    public int getBattleCount() {
        return rowCount / sideCount;
    }

    int getSideCount() {
        return sideCount;
    }

    int getEntrant(int row) {
        return cells[row * COLUMN_COUNT];
    }

    int getScore(int row) {
        return cells[row * COLUMN_COUNT + 1];
    }

    double getSurvivalPercent(int row) {
        return 100.0 * cells[row * COLUMN_COUNT + 2] / roundCount;
    }

    int getFirstRowOfBattle(int row) {
        return row - row % sideCount;
    }

    int[][] groupRowsByEntrant(int entrantCount) {
        int[] counts = new int[entrantCount];
        for (int row = 0; row < rowCount; row++) {
            counts[getEntrant(row)]++;
        }
        int[][] rowsByEntrant = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int row = rowCount - 1; row >= 0; row--) {
            rowsByEntrant[getEntrant(row)][--counts[getEntrant(row)]] = row;
        }
        return rowsByEntrant;
    }
}
