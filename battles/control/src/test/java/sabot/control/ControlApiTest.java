package sabot.control;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RandomFactory;
import robocode.control.RobocodeEngine;
import robocode.control.RobotResults;
import robocode.control.RobotSetup;
import robocode.control.RobotSpecification;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.BattleFinishedEvent;
import robocode.control.events.BattleStartedEvent;
import robocode.control.events.RoundEndedEvent;
import robocode.control.events.RoundStartedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.ITurnSnapshot;
import sabot.engine.BattleRandom;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.HostedBattle;
import sabot.host.catalog.Catalog;

class ControlApiTest extends BattleAdaptor {
    @TempDir
    Path home;

    private final List<String> receivedEvents = new ArrayList<>();
    private final List<ITurnSnapshot> turns = new ArrayList<>();
    private RobocodeEngine engine;
    private RobotResults[] results;
    private ITurnSnapshot startSnapshot;
    private Consumer<ITurnSnapshot> turnAction = turn -> {};

    @BeforeEach
    void startEngine() {
        RobocodeEngine.setLogErrorsEnabled(false);
        engine = new RobocodeEngine(home.toFile());
        engine.addBattleListener(this);
    }

    @AfterEach
    void closeEngine() {
        engine.close();
        RobocodeEngine.setLogErrorsEnabled(true);
    }

    @Override
    public void onBattleStarted(BattleStartedEvent event) {
        receivedEvents.add("started " + event.getRobotsCount());
    }

    @Override
    public void onRoundStarted(RoundStartedEvent event) {
        receivedEvents.add("round " + event.getRound());
        startSnapshot = event.getStartSnapshot();
    }

    @Override
    public void onTurnEnded(TurnEndedEvent event) {
        turns.add(event.getTurnSnapshot());
        turnAction.accept(event.getTurnSnapshot());
    }

    @Override
    public void onRoundEnded(RoundEndedEvent event) {
        receivedEvents.add(event.getTotalTurns() == turns.size() ? "round ended" : "turns went missing");
    }

    @Override
    public void onBattleFinished(BattleFinishedEvent event) {
        receivedEvents.add(event.isAborted() ? "aborted" : "finished");
    }

    @Override
    public void onBattleCompleted(BattleCompletedEvent event) {
        receivedEvents.add("completed");
        results = RobotResults.convertResults(event.getIndexedResults());
    }

    @Override
    public void onBattleError(BattleErrorEvent event) {
        receivedEvents.add(event.getError());
    }

    private BattleSpecification createSpecification(int rounds, String robots) {
        return new BattleSpecification(rounds, new BattlefieldSpecification(), engine.getLocalRepository(robots));
    }

    @Test
    void notifiesListenersInClassicOrder() {
        engine.runBattle(createSpecification(2, "sample.SittingDuck, sample.Walls"));
        engine.waitTillBattleOver();
        assertEquals(
                List.of("started 2", "round 0", "round ended", "round 1", "round ended", "finished", "completed"),
                receivedEvents);
        assertEquals("sample.Walls", results[1].getRobot().getNameAndVersion());
        assertEquals(2, results[1].getFirsts());
        assertEquals(2, results[1].getRank());

        ITurnSnapshot lastTurn = turns.getLast();
        assertEquals("sample.Walls", lastTurn.getSortedTeamScores()[0].getName());
        assertEquals(results[1].getScore(), lastTurn.getIndexedTeamScores()[1].getTotalScore(), 0.5);
        assertTrue(turns.getFirst().getRobots()[0].getOutputStreamSnapshot().contains("Round 1 of 2"));
        assertTrue(turns.stream()
                .flatMap(turn -> Arrays.stream(turn.getBullets()))
                .anyMatch(bullet -> bullet.getOwnerIndex() == 1 && bullet.getVictimIndex() == 0));
        assertTrue(Files.exists(home.resolve("robots/.data/sample/SittingDuck.data/count.dat")));
    }

    @Test
    void battlesContinueTheSharedRandomStream() {
        List<String> names = List.of("sample.Crazy", "sample.SpinBot");
        BattlePlan plan =
                BattlePlan.of(BattleSettings.DEFAULT.withRounds(1), Catalog.of().resolveAll(names), 0);
        BattleResult firstResult = HostedBattle.play(plan.withSeed(BattleRandom.toBattleSeed(7)));
        BattleResult secondResult = HostedBattle.play(plan.withSeed(BattleRandom.toBattleSeed(firstResult.nextSeed())));

        RandomFactory.resetDeterministic(7);
        engine.runBattle(createSpecification(1, String.join(",", names)), true);
        assertEquals(firstResult.turns(), turns.size());
        engine.runBattle(createSpecification(1, String.join(",", names)), true);
        assertEquals(firstResult.turns() + secondResult.turns(), turns.size());
        assertNotEquals(firstResult.turns(), secondResult.turns());
        assertEquals(
                new Random(secondResult.nextSeed()).nextLong(),
                RandomFactory.getRandom().nextLong());
    }

    @Test
    void setupsOverrideAPositionsString() {
        RobotSetup[] setups = {new RobotSetup(100.0, 200.0, 90.0), new RobotSetup(null, 500.0, -90.0)};
        RobotSpecification[] robots = engine.getLocalRepository("sample.Walls,sample.Walls");
        engine.runBattle(
                new BattleSpecification(new BattlefieldSpecification(), 1, 450, 0.1, 100, false, robots, setups),
                "(50,50,0)",
                true);
        IRobotSnapshot firstRobot = startSnapshot.getRobots()[0];
        assertEquals(
                List.of(100.0, 200.0, Math.PI / 2),
                List.of(firstRobot.getX(), firstRobot.getY(), firstRobot.getBodyHeading()));
        assertEquals(500, startSnapshot.getRobots()[1].getY());
        assertEquals(1.5 * Math.PI, startSnapshot.getRobots()[1].getBodyHeading(), 1e-12);
        assertEquals(
                List.of("sample.Walls (1)", "Walls (1)", "Walls (1)"),
                List.of(firstRobot.getName(), firstRobot.getShortName(), firstRobot.getVeryShortName()));
    }

    @Test
    void readsAnyPositionsStringAsClassicDoes() {
        engine.runBattle(createSpecification(1, "sample.Fire,sample.Walls"), "(700,300,90,0),(x=-100,2 00),", true);
        assertEquals(
                List.of(List.of(700.0, 300.0), List.of(100.0, 200.0)),
                Arrays.stream(startSnapshot.getRobots())
                        .map(robot -> List.of(robot.getX(), robot.getY()))
                        .toList());
    }

    @Test
    void listenerAddedTwiceIsNotifiedTwiceUntilRemovedOnce() {
        engine.addBattleListener(this);
        engine.runBattle(createSpecification(1, "sample.Fire,sample.Walls"), true);
        assertEquals(2, Collections.frequency(receivedEvents, "completed"));
        engine.removeBattleListener(this);
        engine.runBattle(createSpecification(1, "sample.Fire,sample.Walls"), true);
        assertEquals(3, Collections.frequency(receivedEvents, "completed"));
    }

    @Test
    void battleAbortedByListenerDoesNotComplete() {
        turnAction = turn -> engine.abortCurrentBattle();
        engine.runBattle(createSpecification(50, "sample.Walls,sample.Crazy"), true);
        assertEquals(List.of("started 2", "round 0", "round ended", "aborted"), receivedEvents);
    }

    @Test
    void reportsListenerExceptionAndContinuesBattle() {
        turnAction = turn -> assertNotEquals(3, turn.getTurn());
        engine.runBattle(createSpecification(1, "sample.Walls,sample.Crazy"), true);
        assertTrue(receivedEvents.get(2).contains("threw"), receivedEvents.toString());
        assertEquals("completed", receivedEvents.getLast());
    }

    @Test
    void expandsTeamIntoMembersWithTeamId() {
        RobotSpecification[] robots =
                engine.getLocalRepository("sample.Walls,sampleteam.MyFirstTeam,sampleteam.MyFirstTeam");
        assertEquals(11, robots.length);
        assertEquals("sample.Walls", robots[0].getTeamId());
        assertEquals("sampleteam.MyFirstTeam[   2]", robots[10].getTeamId());

        engine.runBattle(new BattleSpecification(1, new BattlefieldSpecification(), robots), true);
        assertEquals(
                List.of("sample.Walls", "sampleteam.MyFirstTeam (1)", "sampleteam.MyFirstTeam (2)"),
                Arrays.stream(results).map(RobotResults::getTeamLeaderName).toList());
        assertEquals("sampleteam.MyFirstLeader", results[2].getRobot().getClassName());
    }

    @Test
    void findsRobotsAddedLaterAndReportsMissingOnes() throws IOException {
        assertEquals(0, engine.getLocalRepository("my.Pair").length);
        assertEquals(List.of("Can't find 'my.Pair'"), receivedEvents);

        Files.createDirectories(home.resolve("robots/my"));
        Files.writeString(home.resolve("robots/my/Pair.team"), "team.members=sample.Walls,sample.Crazy");
        assertEquals(2, engine.getLocalRepository("my.Pair").length);
    }

    @Test
    void needsSnapshotsOnlyForListenersThatHandleThem() {
        BattleListenerRegistry listeners = new BattleListenerRegistry();
        listeners.add(new BattleAdaptor() {});
        assertFalse(listeners.needsTurnSnapshots() || listeners.needsRoundSnapshots());
        listeners.add(this);
        assertTrue(listeners.needsTurnSnapshots() && listeners.needsRoundSnapshots());
    }

    @Test
    void apiEntryClassTargetsJava8() throws IOException {
        try (var classFile = ClassLoader.getSystemResourceAsStream("net/sf/robocode/core/RobocodeMainBase.class")) {
            assertEquals(52, classFile.readAllBytes()[7]);
        }
    }
}
