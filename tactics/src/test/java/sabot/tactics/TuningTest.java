package sabot.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TuningTest {
    @AfterEach
    void clearProperty() {
        System.clearProperty(Tuning.PROPERTY);
    }

    @Test
    void matchesTheExactNameAndClampsToTheRange() {
        assertEquals(5, Tuning.number("range", 5, 0, 10));
        System.setProperty(Tuning.PROPERTY, "longrange=9.0;range=2.5E-1;power=99.0");
        assertEquals(0.25, Tuning.number("range", 5, 0, 10));
        assertEquals(3, Tuning.number("power", 1, 0, 3));
        assertEquals(1, Tuning.number("long", 1, 0, 3));
    }
}
