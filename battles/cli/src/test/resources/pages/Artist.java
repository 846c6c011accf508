package pages;

import java.awt.Color;
import java.awt.Graphics2D;
import robocode.AdvancedRobot;

/** Stands still, paints a square, and writes markup wherever a robot can write. */
public class Artist extends AdvancedRobot {
    static final String MARKUP = "</script><img src=x onerror=alert(1)><!--";

    @Override
    public void run() {
        setBodyColor(new Color(0x12, 0x34, 0xee));
        out.println(MARKUP);
        setDebugProperty(MARKUP, MARKUP);
        while (true) {
            setDebugProperty("time", Long.toString(getTime()));
            if (getTime() == 20) {
                out.println("twenty");
            }
            execute();
        }
    }

    @Override
    public void onPaint(Graphics2D g) {
        g.setColor(Color.MAGENTA);
        g.fillRect(10, 20, 30, 30);
        g.drawString(MARKUP, 100, 100);
    }
}
