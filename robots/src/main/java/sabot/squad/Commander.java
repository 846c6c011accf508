package sabot.squad;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sabot.tactics.Appraisal;
import sabot.tactics.Assigner;
import sabot.tactics.Tuning;
import sabot.tracking.Field;
import sabot.tracking.Point;

/**
 * Lists the candidate tasks in the world model and assigns them. Commander.mmd sets the weight of each kind of task.
 */
final class Commander implements Appraisal<RobotObservation, Commander.TaskCandidate> {
    /** A task, with the utility inputs that do not depend on the unit. */
    static final class TaskCandidate {
        final Task task;
        final double weight;
        final double subjectEnergy;
        final double enemyStrength;

        TaskCandidate(Task task, double weight, double subjectEnergy, double enemyStrength) {
            this.task = task;
            this.weight = weight;
            this.subjectEnergy = subjectEnergy;
            this.enemyStrength = enemyStrength;
        }
    }

    static final double ZONE_WEIGHT = Tuning.number("zones", 0.8, 0.1, 2);
    static final double PROTECTION_WEIGHT = Tuning.number("protection", 0.8, 0, 2);
    private static final int ATTACKERS_PER_ENEMY = (int) Tuning.number("attackersPerEnemy", 3.5, 1, 5.999);
    private static final Assigner ASSIGNER = new Assigner(
            Tuning.number("followUps", 0.2, 0, 1),
            Tuning.number("otherUnits", 0.2, 0, 1),
            Tuning.number("otherTasks", 0.2, 0, 1));

    private static final int ZONES_PER_SIDE = 3;
    private static final double DANGER_RANGE = 600;
    private static final double FOLLOW_UP_RANGE = 400;

    final CommanderChart chart = new CommanderChart(this);
    private final FuzzyTaskUtility taskUtility;
    private final WorldModel world;
    private double attackWeight;
    private double zoneWeight;
    private double protectionWeight;

    Commander(FuzzyTaskUtility taskUtility, WorldModel world) {
        this.taskUtility = taskUtility;
        this.world = world;
    }

    Map<RobotObservation, Task> assignTasks(Field field) {
        chart.update();
        List<TaskCandidate> candidates = new ArrayList<>();
        for (RobotObservation enemy : world.enemies) {
            candidates.add(createCandidate(Task.Kind.ATTACK, enemy.name, enemy.position, attackWeight, enemy.energy));
        }
        for (RobotObservation teammate : world.teammates) {
            candidates.add(createCandidate(
                    Task.Kind.PROTECT_TEAMMATE, teammate.name, teammate.position, protectionWeight, teammate.energy));
        }
        for (int column = 0; column < ZONES_PER_SIDE; column++) {
            for (int row = 0; row < ZONES_PER_SIDE; row++) {
                candidates.add(createZoneCandidate(field, column, row));
            }
        }
        Map<RobotObservation, Task> assignments = new LinkedHashMap<>();
        for (Map.Entry<RobotObservation, TaskCandidate> pair :
                ASSIGNER.assign(world.teammates, candidates, this).entrySet()) {
            assignments.put(pair.getKey(), pair.getValue().task);
        }
        return assignments;
    }

    void setTaskWeights(double attack, double zones, double protection) {
        attackWeight = attack;
        zoneWeight = zones;
        protectionWeight = protection;
    }

    boolean hasKnownEnemies() {
        return !world.enemies.isEmpty();
    }

    double getEnergyRatio() {
        return WorldModel.sumEnergy(world.teammates) / Math.max(1, WorldModel.sumEnergy(world.enemies));
    }

    @Override
    public double value(RobotObservation unit, TaskCandidate candidate) {
        Task task = candidate.task;
        if (candidate.weight == 0 || task.subject.equals(unit.name)) {
            return 0;
        }
        double distance = unit.position.distanceTo(task.location);
        return candidate.weight
                * taskUtility.computeUtility(
                        task.kind, distance, unit.energy, candidate.subjectEnergy, candidate.enemyStrength);
    }

    @Override
    public double reach(TaskCandidate completed, TaskCandidate next) {
        return Math.max(0, 1 - completed.task.location.distanceTo(next.task.location) / FOLLOW_UP_RANGE);
    }

    @Override
    public int places(TaskCandidate candidate) {
        if (candidate.task.kind != Task.Kind.ATTACK) {
            return 1;
        }
        return world.enemies.size() == 1 ? world.teammates.size() : ATTACKERS_PER_ENEMY;
    }

    private TaskCandidate createZoneCandidate(Field field, int column, int row) {
        double width = field.width / ZONES_PER_SIDE;
        double height = field.height / ZONES_PER_SIDE;
        Point centre = new Point((column + 0.5) * width, (row + 0.5) * height);
        double enemyEnergy = sumEnergyWithin(world.enemies, centre, width, height);
        double teamEnergy = sumEnergyWithin(world.teammates, centre, width, height);
        if (enemyEnergy > 0) {
            return createCandidate(Task.Kind.TAKE_HELD_ZONE, "", centre, zoneWeight, enemyEnergy);
        }
        return teamEnergy > 0
                ? createCandidate(Task.Kind.PROTECT_ZONE, "", centre, protectionWeight, teamEnergy)
                : createCandidate(Task.Kind.TAKE_FREE_ZONE, "", centre, zoneWeight, 0);
    }

    private static double sumEnergyWithin(List<RobotObservation> robots, Point centre, double width, double height) {
        double energy = 0;
        for (RobotObservation robot : robots) {
            if (Math.abs(robot.position.x - centre.x) <= width / 2
                    && Math.abs(robot.position.y - centre.y) <= height / 2) {
                energy += robot.energy;
            }
        }
        return energy;
    }

    private TaskCandidate createCandidate(
            Task.Kind kind, String subject, Point location, double weight, double subjectEnergy) {
        double enemyStrength = WorldModel.computeStrengthAt(location, world.enemies, DANGER_RANGE);
        return new TaskCandidate(new Task(kind, subject, location), weight, subjectEnergy, enemyStrength);
    }
}
