package sabot.host.paint;

import java.io.Serializable;

/**
 * One drawing operation of a robot, in battlefield coordinates (y points up). Paths are SVG path data, and numbers are
 * finite.
 */
public sealed interface DrawCommand extends Serializable {
    /** Returns the length of the path data or text. */
    int getCharacterCount();

    record Outline(int argb, String path, float width) implements DrawCommand {
        public Outline {
            width = replaceNonFiniteWithZero(width);
        }

        @Override
        public int getCharacterCount() {
            return path.length();
        }
    }

    record Fill(int argb, String path) implements DrawCommand {
        @Override
        public int getCharacterCount() {
            return path.length();
        }
    }

    record Text(int argb, String text, float x, float y, float size) implements DrawCommand {
        public Text {
            x = replaceNonFiniteWithZero(x);
            y = replaceNonFiniteWithZero(y);
            size = replaceNonFiniteWithZero(size);
        }

        @Override
        public int getCharacterCount() {
            return text.length();
        }
    }

    private static float replaceNonFiniteWithZero(float value) {
        return Float.isFinite(value) ? value : 0;
    }
}
