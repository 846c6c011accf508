package sabot.statecharts.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sabot.statecharts.generator.GeneratorTest.generate;
import static sabot.statecharts.generator.GeneratorTest.readResource;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import sabot.statecharts.Machine;

class ChartConstructsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Choice.mmd         | addChoice(new CState());
            Completion.mmd     | addFinal("Attack", "Attack[*]");
            DeclaredLater.puml | add("Fighting", new RammingState());
            Dotted.puml        | // B --> Y : [c]
            History.puml       | addHistory("A", "A[H]", "X");
            LongTitle.puml     | add(new AState());
            NoteMoves.mmd      | add("Fighting", new FleeingState());
            OneLineBlock.mmd   | add("Fighting", new AimingState());
            Pseudo.puml        | addChoice("Fighting", new LeaveState());
            Regions.mmd        | add("Both:2", new BState());
            StringArgument.mmd | owner().log("hello");
            """)
    void constructHasItsRenderedMeaning(String file, String expectedCode) throws IOException {
        String java = generate(readResource("constructs/" + file)).java();
        assertTrue(java.contains(expectedCode), java);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ExitTitle.mmd    | Retreat
            SlashTitle.mmd   | Fire
            HiddenArrow.puml | Searching --> Fleeing
            Pseudo.puml      | DoneState
            """)
    void decorationGeneratesNoCode(String file, String unexpectedCode) throws IOException {
        String java = generate(readResource("constructs/" + file)).java();
        assertFalse(java.contains(unexpectedCode), java);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DroppedCode.mmd | 6: a state's code runs on enter, exit, update or an event such as HitWall, not on "hitWall"
            IfElse.puml     | 4: "!if $timid == 1" is not supported
            Include.puml    | 4: "!include fleeing.iuml" is not supported
            Semicolons.mmd  | 3: Mermaid draws a semicolon and the text after it as extra states
            """)
    void unsupportedConstructIsAnErrorAtItsLine(String file, String expectedMessage) throws IOException {
        String text = readResource("constructs/" + file);
        String message =
                assertThrows(ChartException.class, () -> generate(text)).getMessage();
        assertTrue(message.startsWith("Guard.mmd:" + expectedMessage), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            onEntry/lockRadar           | enter / lockRadar
            On entry / lockRadar        | enter / lockRadar
            <b>entry</b> / lockRadar    | enter / lockRadar
            entry [isHurt] / flee       | enter [isHurt] / flee
            enter /<br>lockRadar        | enter / lockRadar
            exit / stop,<br>unlockRadar | exit / stop, unlockRadar
            A<br>exit / stop<br>Retreat | exit / stop
            [hasTarget] / fire          | update [hasTarget] / fire
            after(3) / fire             | update [after(3)] / fire
            /fire                       | update / fire
            HitWallEvent/reverse        | HitWall / reverse
            do / log("a<br>b #59; c")   | update / log("a<br>b ; c")
            """)
    void parsesEverySyntaxVariantOfStateCode(String description, String expectedCode) {
        String java = generate("stateDiagram-v2\n[*] --> A\nA : " + description).java();
        assertTrue(java.contains("// A : " + expectedCode + "\n"), java);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Aim / Fire", "moves at 8 px/turn", "do nothing", "exit when safe", "left and/or right"})
    void proseInAStateGeneratesNoCode(String description) {
        assertEquals(
                generate("stateDiagram-v2\n[*] --> A").java(),
                generate("stateDiagram-v2\n[*] --> A\nA : " + description).java());
    }

    @Test
    void eventsChoicesAndInitialHistoryWorkInPlantUml(@TempDir Path directory) throws Exception {
        String chart = """
                @startuml
                state Fighting {
                  [*] --> [H]
                  [H] --> Aiming
                  Aiming --> Firing : HitWall [event.getBearingRadians > 0] / log(event.getBearingRadians)
                }
                state IsHurt <<choice>>
                [*] --> Fighting
                Fighting --> IsHurt : HitRobot, RobotDeath
                IsHurt --> Fighting : [else]
                IsHurt --> Fleeing : [isSet(0)] / log("hurt")
                Fleeing --> Fighting : after(1)
                @enduml
                """;
        ChartOwner owner = new ChartOwner();
        owner.guardBits = 1;
        Machine<?> machine = new CompiledCharts(List.of(chart), directory).createMachine(0, owner);
        List<String> paths = new ArrayList<>();
        for (var event : List.of(
                new HitWallEvent(-1),
                new HitWallEvent(1),
                new HitRobotEvent("enemy", 0, 1, false),
                new HitWallEvent(2))) {
            machine.post(event);
            machine.update();
            paths.add(machine.path());
        }
        assertEquals(List.of("Fighting/Aiming", "Fighting/Firing", "Fleeing", "Fighting/Firing"), paths);
        assertEquals(List.of("1.0", "hurt"), owner.messages);
    }
}
