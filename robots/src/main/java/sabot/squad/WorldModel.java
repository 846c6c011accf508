package sabot.squad;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sabot.tracking.Point;

/** One unit's knowledge of the living robots, from its own scans and from messages. */
final class WorldModel {
    /** Includes this unit. */
    final List<RobotObservation> teammates = new ArrayList<>();

    final List<RobotObservation> enemies = new ArrayList<>();
    private final Set<String> deadRobotNames = new HashSet<>();

    /** Stores {@code observation}, unless the robot is dead or a newer observation is stored. */
    void recordObservation(RobotObservation observation, boolean isTeammate) {
        List<RobotObservation> observations = isTeammate ? teammates : enemies;
        int index = findIndex(observations, observation.name);
        if (index < 0 && !isDead(observation.name)) {
            observations.add(observation);
        } else if (index >= 0 && observations.get(index).turn <= observation.turn) {
            observations.set(index, observation);
        }
    }

    void recordDeath(String name) {
        deadRobotNames.add(name);
        RobotObservation observation = findByName(name);
        teammates.remove(observation);
        enemies.remove(observation);
    }

    boolean isDead(String name) {
        return deadRobotNames.contains(name);
    }

    @Nullable
    RobotObservation findByName(String name) {
        int enemyIndex = findIndex(enemies, name);
        int teammateIndex = enemyIndex < 0 ? findIndex(teammates, name) : -1;
        return enemyIndex >= 0 ? enemies.get(enemyIndex) : teammateIndex >= 0 ? teammates.get(teammateIndex) : null;
    }

    /**
     * Sums the energies of {@code robots}, each weighted from 1 at {@code location} down to 0 at {@code range} pixels.
     */
    static double computeStrengthAt(Point location, List<RobotObservation> robots, double range) {
        double strength = 0;
        for (RobotObservation robot : robots) {
            strength += robot.energy * Math.max(0, 1 - robot.position.distanceTo(location) / range);
        }
        return strength;
    }

    static double sumEnergy(List<RobotObservation> robots) {
        double energy = 0;
        for (RobotObservation robot : robots) {
            energy += robot.energy;
        }
        return energy;
    }

    private static int findIndex(List<RobotObservation> observations, String name) {
        int index = observations.size() - 1;
        while (index >= 0 && !observations.get(index).name.equals(name)) {
            index--;
        }
        return index;
    }
}
