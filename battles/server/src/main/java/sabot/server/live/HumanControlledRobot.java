package sabot.server.live;

import static robocode.util.Utils.normalRelativeAngle;

import java.awt.Color;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.HashSet;
import java.util.Set;
import robocode.AdvancedRobot;

/**
 * The robot that the user controls with keyboard and mouse. It is an ordinary interactive robot, so all rules apply.
 */
public final class HumanControlledRobot extends AdvancedRobot {
    static final int DEFAULT_BULLET_POWER = 2;

    /** A distance or angle above the limit of one turn, so that the robot moves and turns at its maximum rate. */
    private static final double MAX_COMMAND_AMOUNT = 1000;

    private final Set<Integer> pressedKeyCodes = new HashSet<>();
    private double aimX = Double.NaN;
    private double aimY;
    private boolean mouseButtonPressed;
    private boolean fireRequested;
    private double bulletPower = DEFAULT_BULLET_POWER;

    @Override
    public void run() {
        setColors(Color.WHITE, Color.ORANGE, Color.WHITE);
        while (true) {
            setAhead(MAX_COMMAND_AMOUNT
                    * (getKeyState(KeyEvent.VK_UP, KeyEvent.VK_W) - getKeyState(KeyEvent.VK_DOWN, KeyEvent.VK_S)));
            setTurnRight(MAX_COMMAND_AMOUNT
                    * (getKeyState(KeyEvent.VK_RIGHT, KeyEvent.VK_D) - getKeyState(KeyEvent.VK_LEFT, KeyEvent.VK_A)));
            if (!Double.isNaN(aimX)) {
                setAdjustGunForRobotTurn(true);
                setTurnGunRightRadians(
                        normalRelativeAngle(Math.atan2(aimX - getX(), aimY - getY()) - getGunHeadingRadians()));
            }
            if (fireRequested || mouseButtonPressed || pressedKeyCodes.contains(KeyEvent.VK_SPACE)) {
                setFire(bulletPower);
            }
            fireRequested = false;
            execute();
        }
    }

    private int getKeyState(int keyCode, int alternativeKeyCode) {
        return pressedKeyCodes.contains(keyCode) || pressedKeyCodes.contains(alternativeKeyCode) ? 1 : 0;
    }

    @Override
    public void onKeyPressed(KeyEvent event) {
        int keyCode = event.getKeyCode();
        pressedKeyCodes.add(keyCode);
        fireRequested |= keyCode == KeyEvent.VK_SPACE;
        if (keyCode >= KeyEvent.VK_1 && keyCode <= KeyEvent.VK_3) {
            bulletPower = keyCode - KeyEvent.VK_0;
        }
    }

    @Override
    public void onKeyReleased(KeyEvent event) {
        pressedKeyCodes.remove(event.getKeyCode());
    }

    @Override
    public void onMouseMoved(MouseEvent event) {
        aimX = event.getX();
        aimY = event.getY();
    }

    @Override
    public void onMouseDragged(MouseEvent event) {
        onMouseMoved(event);
    }

    @Override
    public void onMousePressed(MouseEvent event) {
        mouseButtonPressed = true;
        fireRequested = true;
    }

    @Override
    public void onMouseReleased(MouseEvent event) {
        mouseButtonPressed = false;
    }
}
