package sabot.host.paint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;
import org.junit.jupiter.api.Test;

class RobotGraphicsTest {
    private static final int BLACK = 0xff000000;

    private final RobotGraphics graphics = new RobotGraphics();

    @Test
    void keepsStateButRecordsNothingWhileRecordingIsOff() {
        graphics.setColor(Color.RED);
        graphics.fillOval(1, 2, 3, 4);
        graphics.draw(null);
        assertEquals(List.of(), graphics.takeCommands());
        assertEquals(Color.RED, graphics.getColor());
        assertEquals(new Font("Dialog", Font.PLAIN, 11), graphics.getFont());
        assertEquals(new BasicStroke(), graphics.getStroke());
        assertNull(graphics.getClip());
        assertEquals(24, graphics.getFontMetrics().stringWidth("Wiii"));
    }

    @Test
    void convertsCallsToDrawCommandsInFieldCoordinates() {
        graphics.setRecording(true);
        graphics.drawOval(10, 20, 5, 8);
        Graphics2D copy = (Graphics2D) graphics.create();
        copy.translate(100, -0.25);
        copy.scale(2, 2);
        copy.setColor(Color.RED);
        copy.setComposite(AlphaComposite.SrcOver.derive(0.5f));
        copy.drawLine(0, 0, 1, 1);
        graphics.fillPolygon(new int[] {0, 1, 2}, new int[] {0, 5, 0}, 3);
        graphics.drawString("here", Float.NaN, 4);
        assertEquals(
                List.of(
                        new DrawCommand.Outline(BLACK, "M10 24a2.5 4 0 1 0 5 0a2.5 4 0 1 0-5 0", 1),
                        new DrawCommand.Outline(0x80ff0000, "M100-0.2L102 1.8", 2),
                        new DrawCommand.Fill(BLACK, "M0 0L1 5L2 0Z"),
                        new DrawCommand.Text(BLACK, "here", 0, 4, 11)),
                graphics.takeCommands());
        assertEquals(List.of(), graphics.takeCommands());
    }

    @Test
    void arcsStartAtNorthAndRunClockwise() {
        graphics.setRecording(true);
        graphics.drawArc(-10, -10, 20, 20, 0, 90);
        String path = ((DrawCommand.Outline) graphics.takeCommands().getFirst()).path();
        assertTrue(path.startsWith("M0 10C") && path.endsWith(" 10 0"), path);
    }

    @Test
    void buffersAtMost64KiB() {
        graphics.setRecording(true);
        for (int i = 0; i < 100; i++) {
            graphics.drawString("x".repeat(1016), 0, 0);
        }
        assertEquals(64, graphics.takeCommands().size());
        graphics.drawString("again", 0, 0);
        assertEquals(1, graphics.takeCommands().size());
    }
}
