package sabot.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

class TurnModelNotesTest {
    @Test
    void notesNameExactlyTheTestsThatExist() throws IOException {
        Set<String> documentedTests = Pattern.compile("`(\\w+Test\\.\\w+)`")
                .matcher(Files.readString(Path.of("../../turn-model-notes.md")))
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
        Set<String> declaredTests = Stream.of(TurnPhysicsTest.class, RobotTimingTest.class, PhysicsNumbersTest.class)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method ->
                        method.isAnnotationPresent(Test.class) || method.isAnnotationPresent(ParameterizedTest.class))
                .map(method -> method.getDeclaringClass().getSimpleName() + "." + method.getName())
                .collect(Collectors.toCollection(TreeSet::new));
        assertEquals(declaredTests, documentedTests);
    }
}
