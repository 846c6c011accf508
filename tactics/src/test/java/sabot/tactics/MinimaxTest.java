package sabot.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MinimaxTest {
    private static final String EMPTY_BOARD = ".........";

    /** Tic-tac-toe, in which X maximizes and moves first. */
    private static final class TicTacToe implements Game<String, Integer> {
        int generatedPositionCount;

        @Override
        public boolean isOurTurn(String board) {
            return board.chars().filter(cell -> cell == '.').count() % 2 == 1;
        }

        @Override
        public List<Integer> moves(String board) {
            return IntStream.range(0, value(board) == 0 ? 9 : 0)
                    .filter(cell -> board.charAt(cell) == '.')
                    .boxed()
                    .toList();
        }

        @Override
        public String after(String board, Integer cell) {
            generatedPositionCount++;
            return board.substring(0, cell) + (isOurTurn(board) ? 'X' : 'O') + board.substring(cell + 1);
        }

        @Override
        public double value(String board) {
            return hasLine(board, 'X') ? 1 : hasLine(board, 'O') ? -1 : 0;
        }

        private static boolean hasLine(String board, char mark) {
            return Stream.of("012", "345", "678", "036", "147", "258", "048", "246")
                    .anyMatch(line -> line.chars().allMatch(cell -> board.charAt(cell - '0') == mark));
        }
    }

    private final TicTacToe game = new TicTacToe();
    private final Minimax<String, Integer> fullDepthSearch = new Minimax<>(game, 9);

    /** Returns the final value of every game in which {@code search} plays one side and the other tries every move. */
    private DoubleStream computeFinalValues(Minimax<String, Integer> search, boolean playsX, String board) {
        List<Integer> moves = game.moves(board);
        if (moves.isEmpty()) {
            return DoubleStream.of(game.value(board));
        }
        return (game.isOurTurn(board) == playsX ? Stream.of(search.bestMove(board)) : moves.stream())
                .flatMapToDouble(move -> computeFinalValues(search, playsX, game.after(board, move)));
    }

    private double searchWithoutPruning(String board, int depth) {
        if (depth == 0 || game.moves(board).isEmpty()) {
            return game.value(board);
        }
        DoubleStream values = game.moves(board).stream()
                .mapToDouble(move -> searchWithoutPruning(game.after(board, move), depth - 1));
        return (game.isOurTurn(board) ? values.max() : values.min()).orElseThrow();
    }

    @Test
    void neverLosesTicTacToeAgainstAnyLineOfPlay() {
        assertEquals(
                0, computeFinalValues(fullDepthSearch, true, EMPTY_BOARD).min().orElseThrow());
        assertEquals(
                0, computeFinalValues(fullDepthSearch, false, EMPTY_BOARD).max().orElseThrow());
    }

    @Test
    void aShallowSearchCanLose() {
        assertEquals(
                1,
                computeFinalValues(new Minimax<>(game, 2), false, EMPTY_BOARD)
                        .max()
                        .orElseThrow());
    }

    @Test
    void pruningPreservesValuesAndVisitsFewerPositions() {
        for (String board : List.of("XO.......", "X...O...X", ".X.O.....", "XX.OO....")) {
            for (int depth = 1; depth <= 7; depth++) {
                assertEquals(
                        searchWithoutPruning(board, depth), new Minimax<>(game, depth).value(board), board + depth);
            }
        }
        game.generatedPositionCount = 0;
        assertEquals(0, fullDepthSearch.value(EMPTY_BOARD));
        assertTrue(game.generatedPositionCount < 549_945 / 10, "the whole tree has 549,945 moves");
    }

    @Test
    void rejectsAFinishedGameAndZeroDepth() {
        assertThrows(IllegalArgumentException.class, () -> fullDepthSearch.bestMove("XXXOO...."));
        assertThrows(IllegalArgumentException.class, () -> new Minimax<>(game, 0));
    }
}
