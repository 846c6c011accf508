package sabot.server.live;

import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.io.Serializable;
import net.sf.robocode.security.SafeComponent;
import org.jspecify.annotations.Nullable;
import robocode.Event;
import robocode.KeyPressedEvent;
import robocode.KeyReleasedEvent;
import robocode.KeyTypedEvent;
import robocode.MouseClickedEvent;
import robocode.MouseDraggedEvent;
import robocode.MouseEnteredEvent;
import robocode.MouseExitedEvent;
import robocode.MouseMovedEvent;
import robocode.MousePressedEvent;
import robocode.MouseReleasedEvent;
import robocode.MouseWheelMovedEvent;

/**
 * A keyboard or mouse event that the page sends.
 *
 * @param key the browser's key name: a character, or a word such as {@code ArrowUp}
 * @param code the browser's name for the key's physical position, such as {@code KeyW}
 * @param modifiers bit set, from the lowest bit: Shift, Control, Meta, Alt
 * @param x the horizontal battlefield coordinate, in pixels
 * @param button the button that changed, counted from 1
 * @param buttons bit set of the pressed buttons, from the lowest bit: left, right, middle
 * @param amount the click count, or the wheel rotation in notches
 */
record BrowserInputEvent(
        @Nullable Type type,
        @Nullable String key,
        @Nullable String code,
        int modifiers,
        int x,
        int y,
        int button,
        int buttons,
        int amount)
        implements Serializable {
    enum Type {
        KEY_PRESSED,
        KEY_RELEASED,
        KEY_TYPED,
        MOUSE_PRESSED,
        MOUSE_RELEASED,
        MOUSE_CLICKED,
        MOUSE_MOVED,
        MOUSE_DRAGGED,
        MOUSE_ENTERED,
        MOUSE_EXITED,
        MOUSE_WHEEL
    }

    private static final int[] MODIFIER_MASKS = {
        InputEvent.SHIFT_DOWN_MASK, InputEvent.CTRL_DOWN_MASK, InputEvent.META_DOWN_MASK, InputEvent.ALT_DOWN_MASK
    };
    private static final int[] BUTTON_MASKS = {
        InputEvent.BUTTON1_DOWN_MASK, InputEvent.BUTTON3_DOWN_MASK, InputEvent.BUTTON2_DOWN_MASK
    };

    static BrowserInputEvent ofKeyPress(String key) {
        return new BrowserInputEvent(Type.KEY_PRESSED, key, null, 0, 0, 0, 0, 0, 0);
    }

    BrowserInputEvent withKey(@Nullable String newKey) {
        return new BrowserInputEvent(type, newKey, code, modifiers, x, y, button, buttons, amount);
    }

    /** Returns the event that reverses this key or mouse button press. */
    BrowserInputEvent toRelease() {
        Type releaseType = type == Type.KEY_PRESSED ? Type.KEY_RELEASED : Type.MOUSE_RELEASED;
        return new BrowserInputEvent(releaseType, key, code, 0, x, y, button, 0, amount);
    }

    /** Returns a string that is equal for the press and the release of one key or mouse button. */
    String getControlId() {
        return type == Type.KEY_PRESSED || type == Type.KEY_RELEASED ? "key " + code : "button " + button;
    }

    /** Creates a new event on each call, because robots can modify it. Returns null if the input is invalid. */
    @Nullable
    Event toRobotEvent() {
        return switch (type) {
            case null -> null;
            case KEY_PRESSED -> new KeyPressedEvent(createKeyEvent(KeyEvent.KEY_PRESSED, getKeyCode()));
            case KEY_RELEASED -> new KeyReleasedEvent(createKeyEvent(KeyEvent.KEY_RELEASED, getKeyCode()));
            case KEY_TYPED ->
                getKeyChar() == KeyEvent.CHAR_UNDEFINED
                        ? null
                        : new KeyTypedEvent(createKeyEvent(KeyEvent.KEY_TYPED, KeyEvent.VK_UNDEFINED));
            case MOUSE_PRESSED -> new MousePressedEvent(createMouseEvent(MouseEvent.MOUSE_PRESSED, button));
            case MOUSE_RELEASED -> new MouseReleasedEvent(createMouseEvent(MouseEvent.MOUSE_RELEASED, button));
            case MOUSE_CLICKED -> new MouseClickedEvent(createMouseEvent(MouseEvent.MOUSE_CLICKED, button));
            case MOUSE_MOVED -> new MouseMovedEvent(createMouseEvent(MouseEvent.MOUSE_MOVED, MouseEvent.NOBUTTON));
            case MOUSE_DRAGGED ->
                new MouseDraggedEvent(createMouseEvent(MouseEvent.MOUSE_DRAGGED, MouseEvent.NOBUTTON));
            case MOUSE_ENTERED ->
                new MouseEnteredEvent(createMouseEvent(MouseEvent.MOUSE_ENTERED, MouseEvent.NOBUTTON));
            case MOUSE_EXITED -> new MouseExitedEvent(createMouseEvent(MouseEvent.MOUSE_EXITED, MouseEvent.NOBUTTON));
            case MOUSE_WHEEL ->
                new MouseWheelMovedEvent(new MouseWheelEvent(
                        getSourceComponent(),
                        MouseEvent.MOUSE_WHEEL,
                        0,
                        getModifierMask(),
                        x,
                        y,
                        0,
                        0,
                        0,
                        false,
                        MouseWheelEvent.WHEEL_UNIT_SCROLL,
                        1,
                        amount));
        };
    }

    private KeyEvent createKeyEvent(int eventId, int keyCode) {
        return new KeyEvent(getSourceComponent(), eventId, 0, getModifierMask(), keyCode, getKeyChar());
    }

    private MouseEvent createMouseEvent(int eventId, int changedButton) {
        int validButton =
                changedButton >= 0 && changedButton <= MouseEvent.BUTTON3 ? changedButton : MouseEvent.NOBUTTON;
        return new MouseEvent(
                getSourceComponent(), eventId, 0, getModifierMask(), x, y, 0, 0, amount, false, validButton);
    }

    private static Component getSourceComponent() {
        return SafeComponent.getSafeEventComponent();
    }

    private int getModifierMask() {
        return toAwtMask(modifiers, MODIFIER_MASKS) | toAwtMask(buttons, BUTTON_MASKS);
    }

    private static int toAwtMask(int bits, int[] masks) {
        int mask = 0;
        for (int bit = 0; bit < masks.length; bit++) {
            mask |= ((bits >> bit) & 1) * masks[bit];
        }
        return mask;
    }

    private char getKeyChar() {
        return key != null && key.length() == 1 ? key.charAt(0) : KeyEvent.CHAR_UNDEFINED;
    }

    /** Letter and digit keys are identified by their position on a US keyboard, so that WASD works on every layout. */
    int getKeyCode() {
        if (code != null && code.matches("Key[A-Z]|Digit[0-9]")) {
            // The AWT key code of a letter or digit is its ASCII code.
            return code.charAt(code.length() - 1);
        }
        return switch (key) {
            case null -> KeyEvent.VK_UNDEFINED;
            case "ArrowUp" -> KeyEvent.VK_UP;
            case "ArrowDown" -> KeyEvent.VK_DOWN;
            case "ArrowLeft" -> KeyEvent.VK_LEFT;
            case "ArrowRight" -> KeyEvent.VK_RIGHT;
            case "Enter" -> KeyEvent.VK_ENTER;
            case "Backspace" -> KeyEvent.VK_BACK_SPACE;
            case "Delete" -> KeyEvent.VK_DELETE;
            case "Insert" -> KeyEvent.VK_INSERT;
            case "Home" -> KeyEvent.VK_HOME;
            case "End" -> KeyEvent.VK_END;
            case "PageUp" -> KeyEvent.VK_PAGE_UP;
            case "PageDown" -> KeyEvent.VK_PAGE_DOWN;
            case "Shift" -> KeyEvent.VK_SHIFT;
            case "Control" -> KeyEvent.VK_CONTROL;
            case "Alt" -> KeyEvent.VK_ALT;
            case "Meta" -> KeyEvent.VK_META;
            case String name when name.length() == 1 -> KeyEvent.getExtendedKeyCodeForChar(name.charAt(0));
            case String name
            when name.matches("F([1-9]|1[0-2])") -> KeyEvent.VK_F1 + Integer.parseInt(name.substring(1)) - 1;
            default -> KeyEvent.VK_UNDEFINED;
        };
    }
}
