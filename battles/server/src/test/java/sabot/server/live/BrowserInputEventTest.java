package sabot.server.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robocode.Event;
import robocode.KeyPressedEvent;
import robocode.MousePressedEvent;

class BrowserInputEventTest {
    @ParameterizedTest
    @CsvSource({
        "w, KeyW, 87",
        "W, KeyW, 87",
        "z, KeyW, 87",
        "ц, KeyW, 87",
        "&, Digit1, 49",
        "3, Numpad3, 51",
        "' ', Space, 32",
        "ArrowUp, ArrowUp, 38",
        "Enter, Enter, 10",
        "F12, F12, 123",
        "Dead, Quote, 0"
    })
    void mapsBrowserKeysToAwtKeyCodes(String key, String code, int expectedKeyCode) {
        Event event =
                new BrowserInputEvent(BrowserInputEvent.Type.KEY_PRESSED, key, code, 0, 0, 0, 0, 0, 0).toRobotEvent();
        assertEquals(
                expectedKeyCode,
                assertInstanceOf(KeyPressedEvent.class, event).getSourceEvent().getKeyCode());
    }

    @Test
    void mapsShiftRightClickToAwtButton3() {
        Event event = new BrowserInputEvent(BrowserInputEvent.Type.MOUSE_PRESSED, null, null, 1, 12, 34, 3, 2, 1)
                .toRobotEvent();
        MouseEvent mouse = assertInstanceOf(MousePressedEvent.class, event).getSourceEvent();
        assertEquals(List.of(12, 34, MouseEvent.BUTTON3), List.of(mouse.getX(), mouse.getY(), mouse.getButton()));
        assertEquals(InputEvent.SHIFT_DOWN_MASK | InputEvent.BUTTON3_DOWN_MASK, mouse.getModifiersEx());
    }

    @Test
    void acceptsOutOfRangeValuesForEveryType() {
        for (BrowserInputEvent.Type type : BrowserInputEvent.Type.values()) {
            Event event = new BrowserInputEvent(type, null, null, -1, -1, -1, 99, -1, -1).toRobotEvent();
            assertEquals(type == BrowserInputEvent.Type.KEY_TYPED, event == null, type.name());
        }
    }
}
