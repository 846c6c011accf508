package sabot.statecharts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import robocode.Robot;

class MachineTest {
    private final List<String> log = new ArrayList<>();
    private final Map<String, String> targetsBySource = new HashMap<>();
    private final Machine<List<String>> machine = new Machine<>(log);

    private final class LoggingState extends State<List<String>> {
        LoggingState(String name) {
            super(name);
        }

        @Override
        protected String next() {
            String target = targetsBySource.remove(name);
            if (target == null) {
                return STAY;
            }
            owner().add("action " + name);
            return target;
        }

        @Override
        protected void enter() {
            owner().add("enter " + name);
        }

        @Override
        protected void update() {
            owner().add("update " + name);
        }

        @Override
        protected void exit() {
            owner().add("exit " + name);
        }
    }

    private static final class TimerState<O> extends State<O> {
        private final int delay;
        private final String target;

        TimerState(String name, int delay, String target) {
            super(name);
            this.delay = delay;
            this.target = target;
        }

        @Override
        protected String next() {
            return after(delay) ? target : STAY;
        }
    }

    @BeforeEach
    void addStates() {
        machine.add(new LoggingState("Idle"));
        machine.add(new LoggingState("Fight"));
        machine.add("Fight", new LoggingState("Aim"));
        machine.add("Fight", new LoggingState("Dodge"));
    }

    private String updateAndGetLog() {
        log.clear();
        machine.update();
        return String.join(", ", log);
    }

    private void jumpTo(String state) {
        machine.goTo(state);
        machine.update();
    }

    @Test
    void firstUpdateEntersTheDefaultState() {
        assertEquals("", machine.path());
        assertEquals("enter Idle, update Idle", updateAndGetLog());
        assertEquals("update Idle", updateAndGetLog());
    }

    @Test
    void transitionRunsActionThenExitThenEnterThenUpdate() {
        machine.update();
        targetsBySource.put("Idle", "Fight");
        assertEquals("action Idle, exit Idle, enter Fight, enter Aim, update Fight, update Aim", updateAndGetLog());
        assertEquals("Fight/Aim", machine.path());
        assertTrue(machine.isIn("Fight"));
        assertFalse(machine.isIn("Dodge"));
    }

    @Test
    void transitionInsideACompositeKeepsItActive() {
        jumpTo("Fight");
        targetsBySource.put("Aim", "Dodge");
        assertEquals("action Aim, exit Aim, enter Dodge, update Fight, update Dodge", updateAndGetLog());
    }

    @Test
    void outerTransitionHasPriority() {
        jumpTo("Dodge");
        targetsBySource.putAll(Map.of("Fight", "Idle", "Dodge", "Aim"));
        assertEquals("action Fight, exit Dodge, exit Fight, enter Idle, update Idle", updateAndGetLog());
    }

    @Test
    void transitionToOwnParentReentersIt() {
        jumpTo("Dodge");
        targetsBySource.put("Dodge", "Fight");
        assertEquals(
                "action Dodge, exit Dodge, exit Fight, enter Fight, enter Aim, update Fight, update Aim",
                updateAndGetLog());
    }

    @Test
    void updateTakesAtMostOneTransition() {
        machine.update();
        targetsBySource.putAll(Map.of("Idle", "Aim", "Aim", "Dodge"));
        machine.update();
        assertEquals("Fight/Aim", machine.path());
    }

    @Test
    void unknownTargetFallsBackToTheDefault() {
        jumpTo("Dodge");
        targetsBySource.put("Dodge", "Nowhere");
        assertEquals("action Dodge, exit Dodge, exit Fight, enter Idle, update Idle", updateAndGetLog());
        jumpTo("Dodge");
        jumpTo("Nowhere");
        assertEquals("Idle", machine.path());
    }

    @Test
    void timerCountsUpdatesAndRestartsOnEntry() {
        Machine<String> timerMachine = new Machine<>("owner");
        timerMachine.add(new TimerState<>("A", 3, "B"));
        timerMachine.add(new TimerState<>("B", 1, "A"));
        StringBuilder paths = new StringBuilder();
        for (int i = 0; i < 9; i++) {
            timerMachine.update();
            paths.append(timerMachine.path());
        }
        assertEquals("AAABAAABA", paths.toString());
    }

    @Test
    void stateCanDriveAnotherMachine() {
        Machine<Machine<List<String>>> commander = new Machine<>(machine);
        commander.add(new State<>("Attack") {
            @Override
            protected void enter() {
                owner().goTo("Dodge");
            }

            @Override
            protected void update() {
                owner().update();
            }
        });
        commander.update();
        assertEquals("Fight/Dodge", machine.path());
        assertEquals("update Dodge", log.getLast());
    }

    @Test
    void robotReportsEachChangeOfState() {
        Robot robot = mock(Robot.class);
        Machine<Robot> robotMachine = new Machine<>(robot);
        robotMachine.add(new TimerState<>("A", 2, "B"));
        robotMachine.add(new TimerState<>("B", 9, "A"));
        robotMachine.add("B", new TimerState<>("C", 9, "A"));
        for (int i = 0; i < 5; i++) {
            robotMachine.update();
        }
        verify(robot).setDebugProperty("state", "A");
        verify(robot).setDebugProperty("state", "B/C");
        verifyNoMoreInteractions(robot);
    }

    @Test
    void updatesAllocateNothing() {
        Machine<String> timerMachine = new Machine<>("owner");
        timerMachine.add(new TimerState<>("A", 1, "B"));
        timerMachine.add(new TimerState<>("B", 4, "A"));
        timerMachine.add("B", new TimerState<>("C", 1, "D"));
        timerMachine.add("B", new TimerState<>("D", 1, "C"));
        ThreadMXBean threadBean = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] allocatedBytes = new long[3];
        for (int pass = 0; pass < allocatedBytes.length; pass++) {
            long bytesBefore = threadBean.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 50; i++) {
                timerMachine.update();
            }
            allocatedBytes[pass] = threadBean.getCurrentThreadAllocatedBytes() - bytesBefore;
        }
        // The first pass loads classes. The passes are too short for the JIT to optimize allocations away.
        assertEquals(0, Math.min(allocatedBytes[1], allocatedBytes[2]));
    }

    @Test
    void rejectsDuplicateAndUnknownStates() {
        assertThrows(IllegalArgumentException.class, () -> machine.add(new LoggingState("Aim")));
        assertThrows(IllegalArgumentException.class, () -> machine.add("Nowhere", new LoggingState("New")));
        assertThrows(IllegalArgumentException.class, () -> machine.isIn("Nowhere"));
        assertThrows(IllegalStateException.class, () -> new Machine<>("owner").update());
    }
}
