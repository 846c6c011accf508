package sabot.host.paint;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Image;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.BufferedImageOp;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.text.AttributedCharacterIterator;
import java.util.List;
import java.util.Objects;

/**
 * The {@code Graphics2D} that a robot gets from {@code getGraphics()} and in {@code onPaint}. While recording is on,
 * each drawing call becomes a {@link DrawCommand}; otherwise it does nothing. Images are ignored, as in classic.
 */
public final class RobotGraphics extends GraphicsState {
    /** Makes {@code drawArc} and {@code fillArc} measure from north, as they do in classic. */
    private static final double ARC_OFFSET = 90;

    private final DrawCommandBuffer buffer;

    public RobotGraphics() {
        this(new DrawCommandBuffer());
    }

    private RobotGraphics(DrawCommandBuffer buffer) {
        this.buffer = buffer;
    }

    public void setRecording(boolean enabled) {
        buffer.setRecording(enabled);
    }

    /** Removes and returns the commands recorded since the last call, up to 64 KiB. Runs no robot code. */
    public List<DrawCommand> takeCommands() {
        return buffer.takeCommands();
    }

    @Override
    public Graphics create() {
        RobotGraphics copy = new RobotGraphics(buffer);
        copy.copyFrom(this);
        return copy;
    }

    @Override
    public void draw(Shape shape) {
        if (buffer.acceptsCommands()) {
            String path = PathData.of(shape, getTransform());
            buffer.add(new DrawCommand.Outline(getArgb(), path, getScaledLineWidth()));
        }
    }

    @Override
    public void fill(Shape shape) {
        if (buffer.acceptsCommands()) {
            String path = PathData.of(shape, getTransform());
            buffer.add(new DrawCommand.Fill(getArgb(), path));
        }
    }

    @Override
    public void drawString(String text, float x, float y) {
        Objects.requireNonNull(text, "str is null");
        if (buffer.acceptsCommands()) {
            Point2D.Float position = new Point2D.Float(x, y);
            getTransform().transform(position, position);
            buffer.add(new DrawCommand.Text(getArgb(), text, position.x, position.y, getScaledFontSize()));
        }
    }

    @Override
    public void drawString(String text, int x, int y) {
        drawString(text, (float) x, (float) y);
    }

    @Override
    public void drawString(AttributedCharacterIterator characters, float x, float y) {
        if (buffer.acceptsCommands()) {
            StringBuilder text = new StringBuilder();
            for (char next = characters.first();
                    next != AttributedCharacterIterator.DONE && text.length() <= DrawCommandBuffer.CAPACITY;
                    next = characters.next()) {
                text.append(next);
            }
            drawString(text.toString(), x, y);
        }
    }

    @Override
    public void drawString(AttributedCharacterIterator characters, int x, int y) {
        drawString(characters, (float) x, (float) y);
    }

    @Override
    public void drawChars(char[] data, int offset, int length, int x, int y) {
        if (buffer.acceptsCommands()) {
            super.drawChars(data, offset, length, x, y);
        }
    }

    @Override
    public void drawBytes(byte[] data, int offset, int length, int x, int y) {
        if (buffer.acceptsCommands()) {
            super.drawBytes(data, offset, length, x, y);
        }
    }

    @Override
    public void drawLine(int x1, int y1, int x2, int y2) {
        if (buffer.acceptsCommands()) {
            draw(new Line2D.Double(x1, y1, x2, y2));
        }
    }

    @Override
    public void drawRect(int x, int y, int width, int height) {
        if (buffer.acceptsCommands()) {
            draw(new Rectangle2D.Double(x, y, width, height));
        }
    }

    @Override
    public void draw3DRect(int x, int y, int width, int height, boolean raised) {
        drawRect(x, y, width, height);
    }

    @Override
    public void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        if (buffer.acceptsCommands()) {
            draw(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
        }
    }

    @Override
    public void drawOval(int x, int y, int width, int height) {
        if (buffer.acceptsCommands()) {
            draw(new Ellipse2D.Double(x, y, width, height));
        }
    }

    @Override
    public void drawArc(int x, int y, int width, int height, int startDegrees, int extentDegrees) {
        if (buffer.acceptsCommands()) {
            draw(new Arc2D.Double(x, y, width, height, startDegrees - ARC_OFFSET, extentDegrees, Arc2D.OPEN));
        }
    }

    @Override
    public void drawPolygon(int[] xs, int[] ys, int count) {
        if (buffer.acceptsCommands()) {
            draw(createPolyline(xs, ys, count, true));
        }
    }

    @Override
    public void drawPolygon(Polygon polygon) {
        if (buffer.acceptsCommands()) {
            draw(polygon);
        }
    }

    @Override
    public void fillRect(int x, int y, int width, int height) {
        if (buffer.acceptsCommands()) {
            fill(new Rectangle2D.Double(x, y, width, height));
        }
    }

    @Override
    public void fill3DRect(int x, int y, int width, int height, boolean raised) {
        fillRect(x, y, width, height);
    }

    @Override
    public void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        if (buffer.acceptsCommands()) {
            fill(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
        }
    }

    @Override
    public void fillOval(int x, int y, int width, int height) {
        if (buffer.acceptsCommands()) {
            fill(new Ellipse2D.Double(x, y, width, height));
        }
    }

    @Override
    public void fillArc(int x, int y, int width, int height, int startDegrees, int extentDegrees) {
        if (buffer.acceptsCommands()) {
            fill(new Arc2D.Double(x, y, width, height, startDegrees - ARC_OFFSET, extentDegrees, Arc2D.PIE));
        }
    }

    @Override
    public void fillPolygon(int[] xs, int[] ys, int count) {
        if (buffer.acceptsCommands()) {
            fill(createPolyline(xs, ys, count, true));
        }
    }

    @Override
    public void fillPolygon(Polygon polygon) {
        if (buffer.acceptsCommands()) {
            fill(polygon);
        }
    }

    @Override
    public void drawPolyline(int[] xs, int[] ys, int count) {
        if (buffer.acceptsCommands()) {
            draw(createPolyline(xs, ys, count, false));
        }
    }

    private static Shape createPolyline(int[] xs, int[] ys, int count, boolean closed) {
        Path2D path = new Path2D.Double();
        if (count > 0) {
            path.moveTo(xs[0], ys[0]);
            for (int i = 1; i < count; i++) {
                path.lineTo(xs[i], ys[i]);
            }
            if (closed) {
                path.closePath();
            }
        }
        return path;
    }

    @Override
    public void clearRect(int x, int y, int width, int height) {}

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {}

    @Override
    public void drawGlyphVector(GlyphVector glyphs, float x, float y) {}

    @Override
    public void drawImage(BufferedImage image, BufferedImageOp filter, int x, int y) {}

    @Override
    public void drawRenderedImage(RenderedImage image, AffineTransform transform) {}

    @Override
    public void drawRenderableImage(RenderableImage image, AffineTransform transform) {}

    @Override
    public void dispose() {}

    @Override
    public boolean drawImage(Image image, AffineTransform transform, ImageObserver observer) {
        return false;
    }

    @Override
    public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        return false;
    }

    @Override
    public boolean drawImage(Image image, int x, int y, Color background, ImageObserver observer) {
        return false;
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        return false;
    }

    @Override
    public boolean drawImage(
            Image image, int x, int y, int width, int height, Color background, ImageObserver observer) {
        return false;
    }

    @Override
    public boolean drawImage(
            Image image,
            int dx1,
            int dy1,
            int dx2,
            int dy2,
            int sx1,
            int sy1,
            int sx2,
            int sy2,
            ImageObserver observer) {
        return false;
    }

    @Override
    public boolean drawImage(
            Image image,
            int dx1,
            int dy1,
            int dx2,
            int dy2,
            int sx1,
            int sy1,
            int sx2,
            int sy2,
            Color background,
            ImageObserver observer) {
        return false;
    }
}
