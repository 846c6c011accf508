package sabot.host.paint;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;

/** Writes shapes as SVG path data, to a tenth of a pixel. */
final class PathData {
    /** The SVG command of each {@link PathIterator} segment type. */
    private static final String COMMANDS = "MLQCZ";

    private static final int[] OPERAND_COUNTS = {2, 2, 4, 6, 0};

    private PathData() {}

    /** Stops when the text exceeds the buffer's capacity, since a robot's own {@code shape} may be infinite. */
    static String of(Shape shape, AffineTransform transform) {
        StringBuilder path = new StringBuilder();
        if (shape instanceof Ellipse2D oval && transform.isIdentity()) {
            // Robots mostly draw circles, and two arcs are much shorter than the path iterator's four curves.
            double width = oval.getWidth();
            double height = oval.getHeight();
            if (width >= 0 && height >= 0) {
                appendSegment(path, 'M', 2, oval.getX(), oval.getCenterY());
                appendSegment(path, 'a', 7, width / 2, height / 2, 0, 1, 0, width, 0);
                appendSegment(path, 'a', 7, width / 2, height / 2, 0, 1, 0, -width, 0);
            }
            return path.toString();
        }
        double[] operands = new double[6];
        PathIterator segments = shape.getPathIterator(transform);
        for (; !segments.isDone() && path.length() <= DrawCommandBuffer.CAPACITY; segments.next()) {
            int type = segments.currentSegment(operands);
            appendSegment(path, COMMANDS.charAt(type), OPERAND_COUNTS[type], operands);
        }
        return path.toString();
    }

    private static void appendSegment(StringBuilder path, char command, int operandCount, double... operands) {
        path.append(command);
        for (int i = 0; i < operandCount; i++) {
            long tenths = Math.clamp(Math.round(operands[i] * 10), -Integer.MAX_VALUE, Integer.MAX_VALUE);
            long magnitude = Math.abs(tenths);
            path.append(tenths < 0 ? "-" : i > 0 ? " " : "").append(magnitude / 10);
            if (magnitude % 10 != 0) {
                path.append('.').append(magnitude % 10);
            }
        }
    }
}
