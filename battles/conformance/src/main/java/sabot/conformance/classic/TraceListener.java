package sabot.conformance.classic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import robocode.BattleResults;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.RoundEndedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.ITurnSnapshot;

/** Collects the trace, scores and errors of one battle on classic. */
final class TraceListener extends BattleAdaptor {
    private static final int MAX_NOTES = 20;
    private static final Pattern SKIPPED_TURN_MESSAGE = Pattern.compile("SYSTEM: .* skipped turn \\d+");

    private final boolean recordsTrace;
    private final List<double[]> trace = new ArrayList<>();
    private final List<BattleResults> results = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<Integer> skippingRobotIndexes = new ArrayList<>();
    private final Set<Long> bulletKeysInRound = new HashSet<>();
    private IRobotSnapshot[] previousRobots = {};
    private boolean firedTwice;
    private long turns;

    TraceListener(boolean recordsTrace) {
        this.recordsTrace = recordsTrace;
    }

    EngineResult toResult(long elapsedNanos) {
        return new EngineResult(trace, firedTwice, results, turns, elapsedNanos, notes, skippingRobotIndexes);
    }

    @Override
    public void onTurnEnded(TurnEndedEvent event) {
        if (!recordsTrace) {
            return;
        }
        ITurnSnapshot turn = event.getTurnSnapshot();
        IRobotSnapshot[] robots = turn.getRobots();
        for (IRobotSnapshot robot : robots) {
            SKIPPED_TURN_MESSAGE
                    .matcher(robot.getOutputStreamSnapshot())
                    .results()
                    .forEach(match -> skippingRobotIndexes.add(robot.getRobotIndex()));
        }
        firedTwice = firedTwice || hasRepeatedShot(turn, robots);
        previousRobots = robots;
        for (int i = 0; i < robots.length && !firedTwice; i++) {
            trace.add(toTraceRow(turn, robots[i]));
        }
    }

    @Override
    public void onRoundEnded(RoundEndedEvent event) {
        turns = event.getTotalTurns();
        bulletKeysInRound.clear();
        previousRobots = new IRobotSnapshot[0];
    }

    @Override
    public void onBattleCompleted(BattleCompletedEvent event) {
        for (BattleResults contestant : event.getIndexedResults()) {
            // Classic's subclass references its robot repository, which cannot be serialized.
            results.add(new BattleResults(
                    contestant.getTeamLeaderName(),
                    0,
                    contestant.getScore(),
                    contestant.getSurvival(),
                    contestant.getLastSurvivorBonus(),
                    contestant.getBulletDamage(),
                    contestant.getBulletDamageBonus(),
                    contestant.getRamDamage(),
                    contestant.getRamDamageBonus(),
                    contestant.getFirsts(),
                    contestant.getSeconds(),
                    contestant.getThirds()));
        }
    }

    @Override
    public void onBattleError(BattleErrorEvent event) {
        if (notes.size() < MAX_NOTES) {
            notes.add(event.getError());
        }
    }

    /** A gun whose heat increased has fired. If no bullet has a new id, classic executed an old fire command again. */
    private boolean hasRepeatedShot(ITurnSnapshot turn, IRobotSnapshot[] robots) {
        Set<Integer> ownersOfNewBullets = new HashSet<>();
        for (IBulletSnapshot bullet : turn.getBullets()) {
            long key = ((long) bullet.getOwnerIndex() << Integer.SIZE) + bullet.getBulletId();
            if (bullet.getBulletId() > 0 && bulletKeysInRound.add(key)) {
                ownersOfNewBullets.add(bullet.getOwnerIndex());
            }
        }
        for (int i = 0; i < previousRobots.length; i++) {
            if (robots[i].getGunHeat() > previousRobots[i].getGunHeat() && !ownersOfNewBullets.contains(i)) {
                return true;
            }
        }
        return false;
    }

    private static double[] toTraceRow(ITurnSnapshot turn, IRobotSnapshot robot) {
        return new double[] {
            turn.getRound(),
            turn.getTurn(),
            robot.getRobotIndex(),
            robot.getX(),
            robot.getY(),
            robot.getBodyHeading(),
            robot.getGunHeading(),
            robot.getRadarHeading(),
            robot.getVelocity(),
            robot.getEnergy(),
            robot.getGunHeat()
        };
    }
}
