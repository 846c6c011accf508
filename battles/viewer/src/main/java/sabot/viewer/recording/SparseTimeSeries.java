package sabot.viewer.recording;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * Values at some of a round's turns. Each turn is stored as the difference from the previous entry's turn, or from 0.
 */
public final class SparseTimeSeries<T> implements Serializable {
    @JsonProperty
    final List<Integer> gaps = new ArrayList<>();

    @JsonProperty
    final List<T> values = new ArrayList<>();

    private transient int lastTurn;

    void add(int turn, T value) {
        gaps.add(turn - lastTurn);
        values.add(value);
        lastTurn = turn;
    }
}
