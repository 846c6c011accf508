package sabot.tactics;

import java.util.List;

/**
 * A two-player zero-sum game for {@link Minimax}.
 *
 * @param <S> the type of a position
 * @param <M> the type of a move
 */
public interface Game<S, M> {
    /** Returns whether the maximizing player moves in {@code position}. The players need not alternate. */
    boolean isOurTurn(S position);

    /** Returns the legal moves; empty if the game is over. Listing good moves first makes pruning more effective. */
    List<M> moves(S position);

    /** Returns the position that {@code move} leads to. Must not modify {@code position}. */
    S after(S position, M move);

    /**
     * Returns the value of {@code position} for the maximizing player: exact if the game is over, otherwise a
     * heuristic.
     */
    double value(S position);
}
