package sabot.control;

import java.util.Arrays;
import java.util.List;
import net.sf.robocode.battle.IBattleManagerBase;
import org.jspecify.annotations.Nullable;
import robocode.control.BattleSpecification;
import robocode.control.RobotSetup;
import robocode.control.events.IBattleListener;
import robocode.util.Utils;
import sabot.control.RepositoryManager.SelectedParticipant;
import sabot.engine.BattleSettings;
import sabot.engine.StartPosition;
import sabot.host.BattlePlan;
import sabot.host.catalog.StartPositionParser;
import sabot.sandbox.jvm.BattleThread;
import sabot.sandbox.jvm.JdkInternals;

/** Runs the Control API's battles one at a time, each on its own thread in the caller's JVM. */
final class BattleManager implements IBattleManagerBase {
    private record RunningBattle(Thread thread, BattleEventDispatcher dispatcher) {}

    private final RepositoryManager repository;
    private final BattleListenerRegistry listeners;
    private volatile @Nullable RunningBattle latestBattle;

    BattleManager(RepositoryManager repository, BattleListenerRegistry listeners) {
        this.repository = repository;
        this.listeners = listeners;
    }

    @Override
    public void addListener(IBattleListener listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(IBattleListener listener) {
        listeners.remove(listener);
    }

    /** As in classic, a running battle is aborted first. */
    @Override
    public void startNewBattle(
            BattleSpecification specification,
            @Nullable String positions,
            boolean waitsForEnd,
            boolean enablesRecording) {
        JdkInternals.exportPackages();
        stop(true);
        if (enablesRecording) {
            DefaultControlApiProvider.printMessage(
                    "runBattle writes no recording; a battle can be reproduced from its seed");
        }
        listeners.notifyMessage("Preparing battle...");
        List<SelectedParticipant> participants = repository.selectParticipants(List.of(specification.getRobots()));
        RobocodeHome home = repository.getHome();
        BattlePlan plan = home.createPlan(
                toSettings(specification),
                participants.stream().map(SelectedParticipant::entrant).toList(),
                toStartPositions(specification, positions));
        BattleEventDispatcher dispatcher = new BattleEventDispatcher(plan, participants, home, listeners);
        Thread thread = new BattleThread(dispatcher);
        thread.setDaemon(false);
        latestBattle = new RunningBattle(thread, dispatcher);
        thread.start();
        if (waitsForEnd) {
            waitTillOver();
        }
    }

    /** Returns immediately on the battle thread, where a listener would otherwise deadlock. */
    @Override
    public void waitTillOver() {
        RunningBattle battle = latestBattle;
        if (battle != null && !battle.thread.equals(Thread.currentThread())) {
            try {
                battle.thread.join();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public void stop(boolean waitsForEnd) {
        RunningBattle battle = latestBattle;
        if (battle != null) {
            battle.dispatcher.abort();
        }
        if (waitsForEnd) {
            waitTillOver();
        }
    }

    @Override
    public void takeScreenshot() {
        DefaultControlApiProvider.printMessage("takeScreenshot has no effect, because Sabot has no window");
    }

    private static BattleSettings toSettings(BattleSpecification specification) {
        return new BattleSettings(
                specification.getBattlefield().getWidth(),
                specification.getBattlefield().getHeight(),
                specification.getNumRounds(),
                specification.getGunCoolingRate(),
                specification.getInactivityTime(),
                specification.getSentryBorderSize(),
                specification.getHideEnemyNames());
    }

    private List<StartPosition> toStartPositions(BattleSpecification specification, @Nullable String text) {
        RobotSetup[] setups = specification.getInitialSetups();
        if (setups == null) {
            return text == null ? List.of() : StartPositionParser.parsePositions(text, listeners::notifyMessage);
        }
        return Arrays.stream(setups)
                .map(setup -> new StartPosition(setup.getX(), setup.getY(), toHeadingRadians(setup.getHeading())))
                .toList();
    }

    private static @Nullable Double toHeadingRadians(@Nullable Double degrees) {
        if (degrees == null) {
            return null;
        }
        return degrees < 0 ? Utils.normalAbsoluteAngle(Math.toRadians(degrees)) : Math.toRadians(degrees);
    }
}
