package sabot.engine;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A tank's position (pixels) and heading at the start of every round. A null component is chosen at random, once per
 * battle. The constructor throws {@link BadInputException} if a component is not finite.
 */
public record StartPosition(
        @Nullable Double x, @Nullable Double y, @Nullable Double headingRadians) implements Serializable {
    public StartPosition {
        for (Double coordinate : new @Nullable Double[] {x, y, headingRadians}) {
            if (coordinate != null && !Double.isFinite(coordinate)) {
                throw new BadInputException("a start position must be finite, not " + coordinate);
            }
        }
    }
}
