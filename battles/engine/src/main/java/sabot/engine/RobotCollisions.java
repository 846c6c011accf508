package sabot.engine;

import static java.lang.Math.PI;

import robocode.HitRobotEvent;
import robocode.Rules;
import robocode.control.snapshot.RobotState;

/** Resolves collisions between tanks. A tank is stopped only if it moves toward the other tank. */
final class RobotCollisions {
    private RobotCollisions() {}

    static void resolveCollisions(Tank tank, Tank[] tanks, LazyShuffle shuffle) {
        tank.ramming = false;
        for (Tank other : tanks) {
            if (other != tank && boxesOverlap(tank, other) && other.isAlive()) {
                shuffle.addMatch(other.index());
            }
        }
        int overlapCount = shuffle.sortMatches();
        for (int i = 0; i < overlapCount; i++) {
            Tank other = tanks[shuffle.getMatch(i)];
            double direction = Math.atan2(other.x - tank.x, other.y - tank.y);
            double bearing = Angles.normalizeRelative(direction - tank.heading);
            if (tank.velocity > 0 ? Math.abs(bearing) < PI / 2 : tank.velocity < 0 && Math.abs(bearing) > PI / 2) {
                applyRam(tank, other);
                tank.sendEvent(new HitRobotEvent(tank.getVisibleName(other), bearing, other.energy, true));
                double reverseBearing = Angles.normalizeRelative(PI + direction - other.heading);
                other.sendEvent(new HitRobotEvent(tank.getVisibleName(tank), reverseBearing, tank.energy, false));
            }
        }
    }

    static boolean boxesOverlap(Tank a, Tank b) {
        return !(Math.abs(a.boundingBox.x - b.boundingBox.x) > Tank.SIZE + 1)
                && a.boundingBox.intersects(b.boundingBox);
    }

    /** The bounding box of {@code rammer} is not updated until every tank has moved, as in classic. */
    private static void applyRam(Tank rammer, Tank victim) {
        HeadingVectorCache forward = rammer.headingVector.update(rammer.heading);
        rammer.x -= rammer.velocity * forward.east;
        rammer.y -= rammer.velocity * forward.north;
        rammer.velocity = 0;
        rammer.commands.distanceRemaining = 0;
        rammer.ramming = true;
        rammer.state = RobotState.HIT_ROBOT;

        rammer.battle.listener.onRam(rammer, victim);
        RoundScorer.scoreRam(rammer, victim);
        rammer.loseEnergy(Rules.ROBOT_HIT_DAMAGE);
        victim.loseEnergy(Rules.ROBOT_HIT_DAMAGE);
        if (victim.energy == 0) {
            victim.kill();
            RoundScorer.scoreRamKill(rammer, victim);
        }
    }
}
