package sabot.starter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.engine.BadInputException;

class BotNameTest {
    @ParameterizedTest
    @CsvSource({"MyBot,mybot,MyBot", "my-first bot,myfirstbot,MyFirstBot", "ab.cd.gnat,ab.cd,Gnat", "switch,my,Switch"})
    void derivesPackageAndClassFromProjectName(String name, String packageName, String className) {
        assertEquals(new BotName(packageName, className), BotName.of(name));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "9lives",
                "a$b",
                "<bot>",
                "ab.",
                "java.Bot",
                "robocode.Bot",
                "ANameThatIsLongerThanClassicAllows"
            })
    void rejectsInvalidNames(String name) {
        assertThrows(BadInputException.class, () -> BotName.of(name));
    }
}
