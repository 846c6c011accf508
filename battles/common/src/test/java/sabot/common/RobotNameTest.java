package sabot.common;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RobotNameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sample.Walls     | sample.Walls | ''       | false
            ab.Gnat 1.2 beta | ab.Gnat      | 1.2 beta | false
            my.Moth*         | my.Moth      | ''       | true
            my.Moth 0.3*     | my.Moth      | 0.3      | true
            """)
    void parsesAndFormatsClassicNames(String text, String className, String version, boolean development) {
        assertEquals(new RobotName(className, version, development), RobotName.parse(text));
        assertEquals(text, RobotName.parse(text).toString());
    }
}
