package sabot.statecharts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.ArrayList;
import java.util.List;
import java.util.Vector;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;
import robocode.AdvancedRobot;
import robocode.Condition;
import robocode.Event;
import robocode.HitWallEvent;
import robocode.Robot;
import robocode.RobotDeathEvent;

/** Covers the hand-written API. The generator's SemanticsTest covers the transition algorithm. */
class RegionsAndEventsTest {
    private final AdvancedRobot robot = mock(AdvancedRobot.class);
    private final Machine<AdvancedRobot> machine = new Machine<>(robot);
    private final List<Event> receivedEvents = new ArrayList<>();

    @BeforeEach
    void addStates() {
        machine.add(new State<>("Fighting") {
            @Override
            protected void reactTo(Event event) {
                receivedEvents.add(event);
            }
        });
        machine.addRegion("Fighting", "Body");
        machine.add("Body", new State<>("Circling") {});
        machine.add("Body", new State<>("Fleeing") {});
        machine.addRegion("Fighting", "Gun");
        machine.add("Gun", new State<>("Aiming") {});
        machine.add("Gun", new State<>("Firing") {});
    }

    @Test
    void goToChangesOnlyTheRegionOfItsTarget() {
        machine.goTo("Firing");
        machine.update();
        machine.goTo("Fleeing");
        machine.update();
        assertEquals("Fighting/Fleeing, Fighting/Firing", machine.path());
        assertTrue(machine.isIn("Firing"));
        assertFalse(machine.isIn("Circling"));
        verify(robot).setDebugProperty("state", "Fighting/Fleeing, Fighting/Firing");
    }

    @Test
    void buildsThePathOfEachConfigurationOnce() {
        machine.update();
        String firstPath = machine.path();
        for (String stateName : List.of("Firing", "Aiming")) {
            machine.goTo(stateName);
            machine.update();
        }
        assertSame(firstPath, machine.path());
    }

    @Test
    void receivesEachSubscribedEventOfTheRobotOnce() {
        machine.subscribe(HitWallEvent.class);
        machine.update();
        machine.update();
        ArgumentCaptor<Condition> listener = ArgumentCaptor.forClass(Condition.class);
        verify(robot).addCustomEvent(listener.capture());
        Event hitWall = new HitWallEvent(0);
        when(robot.getAllEvents()).thenReturn(new Vector<>(List.of(hitWall, new RobotDeathEvent("enemy"))));
        assertFalse(listener.getValue().test());
        machine.post(hitWall);
        machine.update();
        assertFalse(listener.getValue().test());
        machine.update();
        assertEquals(List.of(hitWall), receivedEvents);
    }

    @Test
    void rejectsSubscriptionsWithoutAnEventSource() {
        for (Object owner : List.of(mock(Robot.class), new Object())) {
            Machine<Object> subscriber = createSubscriber(owner);
            String message = assertThrows(IllegalStateException.class, subscriber::update)
                    .getMessage();
            assertTrue(message.contains("no event source"), message);
        }
    }

    @Test
    void acceptsPostedEventsOrARobotAsTheEventSource() {
        Machine<Object> postingMachine = createSubscriber(mock(Robot.class));
        postingMachine.usePostedEvents();
        postingMachine.update();
        assertEquals("Idle", postingMachine.path());
        Machine<Object> listeningMachine = createSubscriber(new Object());
        listeningMachine.listenTo(robot);
        listeningMachine.update();
        assertEquals("Idle", listeningMachine.path());
    }

    private static Machine<Object> createSubscriber(Object owner) {
        Machine<Object> subscriber = new Machine<>(owner);
        subscriber.add(new State<>("Idle") {});
        subscriber.subscribe(HitWallEvent.class);
        return subscriber;
    }

    @Test
    void queueKeepsTheLatestEvents() {
        List<HitWallEvent> events =
                Stream.generate(() -> new HitWallEvent(0)).limit(300).toList();
        events.forEach(machine::post);
        machine.update();
        assertEquals(events.subList(44, 300), receivedEvents);
    }

    @Test
    void rejectsStatesBesideRegions() {
        assertThrows(IllegalArgumentException.class, () -> machine.add("Fighting", new State<>("Ramming") {}));
        assertThrows(IllegalArgumentException.class, () -> machine.addRegion("Gun", "Radar"));
    }

    @Test
    void reportsAnEndlessLoopOfChoices() {
        machine.addChoice(new State<>("Loop") {
            @Override
            protected String next() {
                return "Loop";
            }
        });
        machine.goTo("Loop");
        String message =
                assertThrows(IllegalStateException.class, machine::update).getMessage();
        assertTrue(message.contains("loop through Loop"), message);
    }
}
