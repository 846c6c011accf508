package sabot.statecharts.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sabot.statecharts.generator.GeneratorTest.generate;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartErrorsTest {
    private static String getErrorMessage(String text) {
        return assertThrows(ChartException.class, () -> generate(text)).getMessage();
    }

    /** A tilde ends a line, and the header is line 1. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '$', textBlock = """
            A --> B : go                                             # 1 # the chart has no default state
            [*] --> A~state A {~B --> C : go~}                       # 2 # A has no default state
            [*] --> A~[*] --> B                                      # 3 # already has the default state A
            [*] --> A : / start                                      # 2 # has no label
            [*] --> A~A => B                                         # 3 # cannot parse "A => B"
            [*] --> A~A --> B : enemy seen                           # 3 # unexpected "seen" in "enemy seen"
            [*] --> A~A --> B : [seen                                # 3 # expected "]"
            [*] --> A~A --> B : [seen &&]                            # 3 # unexpected "]"
            [*] --> A~A --> A                                        # 3 # needs an action
            [*] --> A~A : entr / aim                                 # 3 # not on "entr"
            [*] --> A~B --> A : go                                   # 3 # state B is unreachable
            [*] --> A~state A {~[*] --> B~C --> B : go~}             # 5 # state C is unreachable
            [*] --> A~A --> B~A --> C : go                           # 4 # A --> C can never fire: the transition on line 3
            [*] --> A~A --> B : [go]~A --> C : [hit && go()]         # 4 # can never fire
            [*] --> A~A --> B : after(5)~A --> C : after(9) [go]     # 4 # can never fire
            [*] --> A~A --> B : [go && !go]                          # 3 # its guard is never true
            [*] --> A~A --> D : go~state A {~[*] --> B~B --> C : go~} # 6 # the transition on line 3 is checked first
            [*] --> Evade~Evade --> Hide : go~Hide --> Evaed : go    # 4 # did you mean Evade?
            [*] --> Evade~Evade --> evade : go                       # 3 # differs only in case
            [*] --> A~state A {~[*] --> B                            # 2 # no closing }
            [*] --> A~}                                              # 3 # cannot parse "}"
            [*] --> A~note left of A~text                            # 3 # is never closed
            [*] --> A~state C <<fork>>                               # 3 # not supported
            [*] --> A~state A {~[*] --> B~--~}                       # 5 # region A:2 is empty
            [*] --> A~--~[*] --> B                                   # 3 # regions must be inside a composite state
            state C <<choice>>~[*] --> C~C --> A : [go]              # 2 # needs an [else] transition
            state C <<choice>>~[*] --> C~C --> A : HitWall~C --> B   # 4 # cannot wait for an event
            state C <<choice>>~[*] --> C~C --> A : after(2)~C --> B  # 4 # cannot wait for an event
            [*] --> C~state C <<choice>>                             # 3 # move this declaration above
            [*] --> A~A --> B[H] : go                                # 3 # B has no default state
            [*] --> A~state A {~[*] --> B~B --> A[H] : go~}          # 5 # no history to resume
            [*] --> A~A[H] --> A~state A {~[*] --> B~}               # 3 # must lead to a state in A
            [*] --> A~state A {~[*] --> A[H]~}                       # 4 # needs a transition to the state to enter
            [*] --> A~A --> D~state A {~[*] --> B~B --> [*]~--~[*] --> C~} # 3 # A never completes
            [*] --> A~A --> B : Death                                # 3 # override onDeath
            [*] --> A~A --> B : HitWall, isHurt                      # 3 # unexpected "isHurt"
            [*] --> A~A --> B : HitWall, Win~A --> C : HitWall [go]  # 4 # can never fire
            [*] --> A~A --> A : HitWall                              # 3 # needs an action
            [*] --> A~A --> B : [name == "x"]                        # 3 # compare references
            [*] --> A~A : enter / log("a\\tb")                       # 3 # may not contain a backslash
            [*] --> A~A : tick / aim, fire                           # 3 # not on "tick"
            [*] --> A~A : enter: lockRadar                           # 3 # needs a slash
            [*] --> A~A : entry lockRadar                            # 3 # needs a slash
            [*] --> A~A : exit / stop<br>unlockRadar                 # 3 # may be an action or a description
            [*] --> A~state B {~[*] --> C~C --> A : go~}             # 2 # is drawn elsewhere
            %% @attribute String name~[*] --> A                      # 2 # cannot parse
            %% @attribute int n = 1.5~[*] --> A                      # 2 # 1.5 is not a valid value
            %% @attribute int n~%% @attribute long n~[*] --> A       # 3 # declared twice
            [*] --> A~stateDiagram-v2                                # 3 # a second diagram
            """)
    void errorNamesFileLineAndCause(String chart, int line, String cause) {
        String message = getErrorMessage("stateDiagram-v2\n" + chart.replace('~', '\n'));
        assertTrue(message.startsWith("Guard.mmd:" + line + ": ") && message.contains(cause), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '~', textBlock = """
            A --> B:isHurt                                 # 3 # put a space after the colon
            A --> ===Bar===                                # 3 # synchronization bars are not supported
            state F <<fork>>                               # 3 # <<fork>> is not supported
            remove A                                       # 3 # may hide states
            !$n = 1 + 2~A --> B : after($n)                # 4 # the value of $n must be a number
            state E <<end>>~E --> A                        # 4 # no transition can leave a final state
            state C <<choice>> : enter / aim               # 3 # cannot have code
            state A {~[*] --> B~--~[*] --> C~}~C --> A     # 8 # crosses the border of a region
            A --> [H] : go                                 # 3 # belongs to a composite state
            title~My bot                                   # 3 # is never closed
            """)
    void plantUmlErrorNamesLineAndCause(String chart, int line, String cause) {
        String message = getErrorMessage("@startuml\n[*] --> A\n" + chart.replace('~', '\n'));
        assertTrue(message.startsWith("Guard.mmd:" + line + ": ") && message.contains(cause), message);
    }

    @Test
    void rejectsOtherDiagramTypes() {
        assertEquals(
                "Guard.mmd:1: no state diagram found; one starts with stateDiagram-v2 or @startuml",
                getErrorMessage("flowchart LR\na --> b"));
    }

    @Test
    void longerTimerMayComeFirstWhenItHasAGuard() {
        String json = generate("stateDiagram-v2\n[*] --> A\nA --> B : after(5) [go]\nA --> C : after(9)")
                .json();
        assertTrue(json.contains("[after(9)]"), json);
    }

    @Test
    void limitsStateAndTokenCounts() {
        assertTrue(generate(createChain(2000)).java().contains("class S1999State"));
        assertTrue(getErrorMessage(createChain(2001)).endsWith("at most 2000 states"));
        assertTrue(getErrorMessage(createChain(1) + "S0 --> B : " + "(".repeat(900))
                .contains("at most 400 tokens"));
    }

    private static String createChain(int stateCount) {
        return IntStream.range(1, stateCount)
                .mapToObj(i -> "S" + (i - 1) + " --> S" + i + " : go\n")
                .collect(Collectors.joining("", "stateDiagram-v2\n[*] --> S0\n", ""));
    }

    @Property(seed = "3", tries = 1000)
    void mutatedChartGeneratesCodeOrAnErrorWithALineNumber(
            @ForAll @IntRange(max = 380) int offset,
            @ForAll @IntRange(max = 20) int deletedLength,
            @ForAll @StringLength(max = 4) @Chars({'{', '}', '[', ']', '(', '/', '$', '"', '\\', '\n', ':', 'A', '*'})
                    String insertedText)
            throws IOException {
        StringBuilder text = new StringBuilder(GeneratorTest.readResource("clean.mmd"));
        try {
            GeneratedSources generated = generate(
                    text.replace(offset, offset + deletedLength, insertedText).toString());
            assertTrue(generated.java().contains("class GuardChart"));
        } catch (ChartException e) {
            assertTrue(e.getMessage().matches("Guard\\.mmd:\\d+: .+"), e.getMessage());
        }
    }
}
