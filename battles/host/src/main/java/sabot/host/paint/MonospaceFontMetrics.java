package sabot.host.paint;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import java.text.CharacterIterator;

/** Measures text with one width for all characters, so results do not depend on the installed fonts. */
final class MonospaceFontMetrics extends FontMetrics {
    private static final double WIDTH_PER_POINT = 0.55;

    MonospaceFontMetrics(Font font) {
        super(font);
    }

    private int computeWidth(int characterCount) {
        return font == null ? 0 : (int) Math.round(characterCount * WIDTH_PER_POINT * font.getSize());
    }

    private Rectangle2D computeBounds(int characterCount) {
        return new Rectangle2D.Float(0, -getAscent(), computeWidth(characterCount), getHeight());
    }

    @Override
    public int charWidth(char character) {
        return computeWidth(1);
    }

    @Override
    public int charWidth(int codePoint) {
        return computeWidth(1);
    }

    @Override
    public int charsWidth(char[] data, int offset, int length) {
        return computeWidth(length);
    }

    @Override
    public Rectangle2D getStringBounds(String text, Graphics context) {
        return computeBounds(text.length());
    }

    @Override
    public Rectangle2D getStringBounds(String text, int begin, int limit, Graphics context) {
        return computeBounds(limit - begin);
    }

    @Override
    public Rectangle2D getStringBounds(char[] text, int begin, int limit, Graphics context) {
        return computeBounds(limit - begin);
    }

    @Override
    public Rectangle2D getStringBounds(CharacterIterator text, int begin, int limit, Graphics context) {
        return computeBounds(limit - begin);
    }

    @Override
    public Rectangle2D getMaxCharBounds(Graphics context) {
        return computeBounds(1);
    }
}
