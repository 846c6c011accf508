package sabot.host.paint;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.HeadlessException;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The state of a graphics object. Each field is null until it is first set or read, because the first {@link Color} or
 * {@link Font} loads AWT's native library, which most battles do not need.
 */
abstract class GraphicsState extends Graphics2D {
    private static final int OPAQUE_BLACK = 0xff000000;
    private static final int DEFAULT_FONT_SIZE = 11;

    private final AffineTransform transform = new AffineTransform();
    private @Nullable Color color;
    private @Nullable Paint paint;
    private @Nullable Color background;
    private @Nullable Stroke stroke;
    private @Nullable Composite composite;
    private @Nullable Font font;
    private @Nullable Shape clip;
    private @Nullable RenderingHints hints;
    /** The last solid colour from {@code setColor} or {@code setPaint}. Classic draws with the one set last. */
    private @Nullable Color drawingColor;

    final void copyFrom(GraphicsState other) {
        transform.setTransform(other.transform);
        color = other.color;
        paint = other.paint;
        background = other.background;
        stroke = other.stroke;
        composite = other.composite;
        font = other.font;
        clip = other.clip;
        hints = other.hints;
        drawingColor = other.drawingColor;
    }

    final int getArgb() {
        int argb = drawingColor == null ? OPAQUE_BLACK : drawingColor.getRGB();
        float opacity = composite instanceof AlphaComposite alpha ? alpha.getAlpha() : 1;
        return (Math.round((argb >>> 24) * opacity) << 24) | (argb & 0xffffff);
    }

    final float getScaledLineWidth() {
        return scaleByTransform(stroke instanceof BasicStroke basic ? basic.getLineWidth() : 1);
    }

    final float getScaledFontSize() {
        return scaleByTransform(font == null ? DEFAULT_FONT_SIZE : font.getSize2D());
    }

    private float scaleByTransform(float size) {
        return (float) (size * Math.sqrt(Math.abs(transform.getDeterminant())));
    }

    @Override
    public Color getColor() {
        return color == null ? Color.BLACK : color;
    }

    @Override
    public void setColor(@Nullable Color color) {
        if (color != null) {
            this.color = color;
            drawingColor = color;
        }
    }

    @Override
    public Paint getPaint() {
        return paint == null ? Color.BLACK : paint;
    }

    @Override
    public void setPaint(@Nullable Paint paint) {
        this.paint = paint;
        if (paint instanceof Color solidColor) {
            drawingColor = solidColor;
        }
    }

    @Override
    public Color getBackground() {
        if (background == null) {
            background = new Color(0xeeeeee);
        }
        return background;
    }

    @Override
    public void setBackground(@Nullable Color background) {
        this.background = background;
    }

    @Override
    public Stroke getStroke() {
        if (stroke == null) {
            stroke = new BasicStroke();
        }
        return stroke;
    }

    @Override
    public void setStroke(@Nullable Stroke stroke) {
        this.stroke = stroke;
    }

    @Override
    public Composite getComposite() {
        if (composite == null) {
            composite = AlphaComposite.SrcOver;
        }
        return composite;
    }

    @Override
    public void setComposite(@Nullable Composite composite) {
        this.composite = composite;
    }

    @Override
    public Font getFont() {
        if (font == null) {
            font = new Font(Font.DIALOG, Font.PLAIN, DEFAULT_FONT_SIZE);
        }
        return font;
    }

    @Override
    public void setFont(@Nullable Font font) {
        this.font = font;
    }

    @Override
    public FontMetrics getFontMetrics(Font font) {
        return new MonospaceFontMetrics(font);
    }

    @Override
    public FontRenderContext getFontRenderContext() {
        return new FontRenderContext(null, false, false);
    }

    @Override
    public GraphicsConfiguration getDeviceConfiguration() {
        throw new HeadlessException();
    }

    @Override
    public void setPaintMode() {}

    @Override
    public void setXORMode(Color color) {}

    @Override
    public RenderingHints getRenderingHints() {
        if (hints == null) {
            hints = new RenderingHints(Map.of(
                    RenderingHints.KEY_RENDERING,
                    RenderingHints.VALUE_RENDER_DEFAULT,
                    RenderingHints.KEY_ANTIALIASING,
                    RenderingHints.VALUE_ANTIALIAS_OFF,
                    RenderingHints.KEY_FRACTIONALMETRICS,
                    RenderingHints.VALUE_FRACTIONALMETRICS_OFF,
                    RenderingHints.KEY_TEXT_ANTIALIASING,
                    RenderingHints.VALUE_TEXT_ANTIALIAS_DEFAULT,
                    RenderingHints.KEY_STROKE_CONTROL,
                    RenderingHints.VALUE_STROKE_DEFAULT));
        }
        return hints;
    }

    @Override
    public @Nullable Object getRenderingHint(RenderingHints.Key key) {
        return getRenderingHints().get(key);
    }

    @Override
    public void setRenderingHint(RenderingHints.Key key, Object value) {
        getRenderingHints().put(key, value);
    }

    @Override
    public void setRenderingHints(Map<?, ?> replacements) {
        getRenderingHints().clear();
        addRenderingHints(replacements);
    }

    @Override
    public void addRenderingHints(Map<?, ?> additions) {
        getRenderingHints().putAll(additions);
    }

    @Override
    public AffineTransform getTransform() {
        return new AffineTransform(transform);
    }

    @Override
    public void setTransform(AffineTransform replacement) {
        transform.setTransform(replacement);
    }

    @Override
    public void transform(AffineTransform next) {
        transform.concatenate(next);
    }

    @Override
    public void translate(int x, int y) {
        transform.translate(x, y);
    }

    @Override
    public void translate(double x, double y) {
        transform.translate(x, y);
    }

    @Override
    public void rotate(double radians) {
        transform.rotate(radians);
    }

    @Override
    public void rotate(double radians, double x, double y) {
        transform.rotate(radians, x, y);
    }

    @Override
    public void scale(double x, double y) {
        transform.scale(x, y);
    }

    @Override
    public void shear(double x, double y) {
        transform.shear(x, y);
    }

    @Override
    public @Nullable Shape getClip() {
        return clip;
    }

    @Override
    public @Nullable Rectangle getClipBounds() {
        return clip == null ? null : clip.getBounds();
    }

    @Override
    public void setClip(@Nullable Shape clip) {
        this.clip = clip;
    }

    @Override
    public void setClip(int x, int y, int width, int height) {
        clip = new Rectangle(x, y, width, height);
    }

    @Override
    public void clipRect(int x, int y, int width, int height) {
        clip(new Rectangle(x, y, width, height));
    }

    @Override
    public void clip(@Nullable Shape shape) {
        if (clip == null || shape == null) {
            clip = shape;
            return;
        }
        Area intersection = new Area(clip);
        intersection.intersect(new Area(shape));
        clip = intersection;
    }

    @Override
    public boolean hitClip(int x, int y, int width, int height) {
        return clip != null && clip.intersects(x, y, width, height);
    }

    @Override
    public boolean hit(Rectangle rectangle, Shape shape, boolean onStroke) {
        Area area =
                new Area(transform.createTransformedShape(onStroke ? getStroke().createStrokedShape(shape) : shape));
        if (clip != null) {
            area.intersect(new Area(clip));
        }
        return area.intersects(rectangle);
    }
}
