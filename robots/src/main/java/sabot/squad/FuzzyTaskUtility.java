package sabot.squad;

import static sabot.tactics.FuzzySet.falling;
import static sabot.tactics.FuzzySet.rising;
import static sabot.tactics.Premise.is;
import static sabot.tactics.Premise.not;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import sabot.tactics.FuzzySet;
import sabot.tactics.FuzzySystem;
import sabot.tactics.Premise;
import sabot.tactics.Tuning;

/** Computes the utility of a task, from about 0 to 100, with one fuzzy system for each kind of task. */
final class FuzzyTaskUtility {
    /** Each of these four is the input at which its set has a membership of 0.5, and so the edge of the crisp set. */
    private static final double NEAR_DISTANCE = Tuning.number("near", 500, 200, 900);

    private static final double HEALTHY_ENERGY = Tuning.number("fitEnergy", 35, 5, 90);
    private static final double WEAK_ENERGY = Tuning.number("weakEnergy", 50, 10, 120);
    private static final double DANGEROUS_STRENGTH = Tuning.number("dangerousStrength", 130, 40, 300);

    private final Map<Task.Kind, FuzzySystem> systems = new EnumMap<>(Task.Kind.class);

    /** Creates the systems, applying {@code setTransform} to every fuzzy set. */
    FuzzyTaskUtility(UnaryOperator<FuzzySet> setTransform) {
        Premise near = is(0, setTransform.apply(falling(0.2 * NEAR_DISTANCE, 1.8 * NEAR_DISTANCE)));
        Premise healthy = is(1, setTransform.apply(rising(0.2 * HEALTHY_ENERGY, 1.8 * HEALTHY_ENERGY)));
        Premise weak = is(2, setTransform.apply(falling(0.2 * WEAK_ENERGY, 1.8 * WEAK_ENERGY)));
        Premise dangerous = is(3, setTransform.apply(rising(0.2 * DANGEROUS_STRENGTH, 1.8 * DANGEROUS_STRENGTH)));
        createSystem(Task.Kind.ATTACK)
                .rule(near.and(weak), 120, -0.05, 0, -0.3)
                .rule(near.and(healthy).and(not(weak)), 90, -0.05, 0, -0.1)
                .rule(not(near).and(healthy), 60, -0.03)
                .rule(dangerous.and(not(healthy)), 5);
        createSystem(Task.Kind.TAKE_FREE_ZONE)
                .rule(near.and(not(healthy)).and(not(dangerous)), 90, -0.04, 0, 0, -0.3)
                .rule(healthy.and(not(dangerous)), 30, -0.02)
                .rule(dangerous.or(not(near)), 5);
        createSystem(Task.Kind.TAKE_HELD_ZONE)
                .rule(near.and(healthy).and(weak), 70, -0.04)
                .rule(healthy.and(not(dangerous)), 35, -0.02)
                .rule(dangerous.or(not(healthy)), 0);
        createSystem(Task.Kind.PROTECT_ZONE)
                .rule(near.and(healthy).and(dangerous), 50, -0.04)
                .rule(near.and(not(dangerous)), 30, -0.04)
                .rule(not(near), 0);
        createSystem(Task.Kind.PROTECT_TEAMMATE)
                .rule(near.and(healthy).and(weak).and(dangerous), 100, -0.05)
                .rule(not(weak).or(not(dangerous)), 10)
                .rule(not(near).or(not(healthy)), 0);
    }

    /**
     * Returns the utility of one task for one unit.
     *
     * @param subjectEnergy the energy of the robot that the task refers to, or of the robots in its zone
     * @param enemyStrength the distance-weighted enemy energy around the task's location
     */
    double computeUtility(
            Task.Kind kind, double distance, double unitEnergy, double subjectEnergy, double enemyStrength) {
        return Objects.requireNonNull(systems.get(kind)).infer(distance, unitEnergy, subjectEnergy, enemyStrength);
    }

    private FuzzySystem createSystem(Task.Kind kind) {
        FuzzySystem system = new FuzzySystem(4, 0);
        systems.put(kind, system);
        return system;
    }
}
