package sabot.tactics;

import java.util.List;

/**
 * Depth-limited minimax search with alpha-beta pruning. Immutable.
 *
 * @param <S> the type of a position
 * @param <M> the type of a move
 */
public final class Minimax<S, M> {
    private final Game<S, M> game;
    private final int depth;

    /**
     * Creates a search of {@code game}.
     *
     * @param depth the number of plies, which counts the moves of both players
     * @throws IllegalArgumentException if {@code depth} is less than 1
     */
    public Minimax(Game<S, M> game, int depth) {
        if (depth < 1) {
            throw new IllegalArgumentException("depth must be 1 or more, not " + depth);
        }
        this.game = game;
        this.depth = depth;
    }

    /**
     * Returns the best move for the player to move; of equally good moves, the first.
     *
     * @throws IllegalArgumentException if {@code position} has no legal move
     */
    public M bestMove(S position) {
        List<M> moves = game.moves(position);
        if (moves.isEmpty()) {
            throw new IllegalArgumentException("position has no legal move");
        }
        boolean isMaximizing = game.isOurTurn(position);
        double alpha = Double.NEGATIVE_INFINITY;
        double beta = Double.POSITIVE_INFINITY;
        M selectedMove = moves.get(0);
        for (M move : moves) {
            double value = search(game.after(position, move), depth - 1, alpha, beta);
            if (isMaximizing && value > alpha) {
                alpha = value;
                selectedMove = move;
            } else if (!isMaximizing && value < beta) {
                beta = value;
                selectedMove = move;
            }
        }
        return selectedMove;
    }

    /** Returns the minimax value of {@code position} for the maximizing player. */
    public double value(S position) {
        return search(position, depth, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /**
     * Returns the value of {@code position}, given the maximizer's lower bound {@code alpha} and the minimizer's upper
     * bound {@code beta}.
     */
    private double search(S position, int remainingDepth, double alpha, double beta) {
        if (remainingDepth == 0) {
            return game.value(position);
        }
        List<M> moves = game.moves(position);
        if (moves.isEmpty()) {
            return game.value(position);
        }
        boolean isMaximizing = game.isOurTurn(position);
        for (int i = 0; i < moves.size() && alpha < beta; i++) {
            double value = search(game.after(position, moves.get(i)), remainingDepth - 1, alpha, beta);
            if (isMaximizing) {
                alpha = Math.max(alpha, value);
            } else {
                beta = Math.min(beta, value);
            }
        }
        return isMaximizing ? alpha : beta;
    }
}
