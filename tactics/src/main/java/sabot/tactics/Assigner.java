package sabot.tactics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Assigns tasks to units greedily, in descending order of adjusted utility. The total is not always optimal. Immutable.
 */
public final class Assigner {
    private final double followUpWeight;
    private final double otherUnitsWeight;
    private final double otherTasksWeight;

    /**
     * Creates an assigner with the weights of three adjustments. With all three at 0, utilities are not adjusted.
     *
     * @param followUpWeight for the unit's best other task, scaled by {@link Appraisal#reach}
     * @param otherUnitsWeight for the unit's advantage over the best other unit at the task
     * @param otherTasksWeight for the task's advantage over the unit's best other task
     */
    public Assigner(double followUpWeight, double otherUnitsWeight, double otherTasksWeight) {
        this.followUpWeight = followUpWeight;
        this.otherUnitsWeight = otherUnitsWeight;
        this.otherTasksWeight = otherTasksWeight;
    }

    /**
     * Returns each unit's task, in the order of assignment. A unit is omitted if no task with positive utility for it
     * has capacity left.
     */
    public <U, T> Map<U, T> assign(List<U> units, List<T> tasks, Appraisal<U, T> appraisal) {
        double[][] values = new double[units.size()][tasks.size()];
        int[] capacities = new int[tasks.size()];
        for (int taskIndex = 0; taskIndex < capacities.length; taskIndex++) {
            capacities[taskIndex] = appraisal.places(tasks.get(taskIndex));
            for (int unitIndex = 0; unitIndex < values.length; unitIndex++) {
                values[unitIndex][taskIndex] = Math.max(0, appraisal.value(units.get(unitIndex), tasks.get(taskIndex)));
            }
        }
        double[][] adjustedValues = addAdvantages(addFollowUpValues(values, tasks, appraisal));
        Map<U, T> assignments = new LinkedHashMap<>();
        boolean[] isAssigned = new boolean[units.size()];
        while (true) {
            int bestUnitIndex = -1;
            int bestTaskIndex = -1;
            for (int unitIndex = 0; unitIndex < isAssigned.length; unitIndex++) {
                for (int taskIndex = 0; taskIndex < capacities.length && !isAssigned[unitIndex]; taskIndex++) {
                    boolean isAvailable = capacities[taskIndex] > 0 && values[unitIndex][taskIndex] > 0;
                    if (isAvailable
                            && (bestUnitIndex < 0
                                    || adjustedValues[unitIndex][taskIndex]
                                            > adjustedValues[bestUnitIndex][bestTaskIndex])) {
                        bestUnitIndex = unitIndex;
                        bestTaskIndex = taskIndex;
                    }
                }
            }
            if (bestUnitIndex < 0) {
                return assignments;
            }
            isAssigned[bestUnitIndex] = true;
            capacities[bestTaskIndex]--;
            assignments.put(units.get(bestUnitIndex), tasks.get(bestTaskIndex));
        }
    }

    private <T> double[][] addFollowUpValues(double[][] values, List<T> tasks, Appraisal<?, T> appraisal) {
        double[][] result = new double[values.length][tasks.size()];
        double[] reachability = new double[tasks.size()];
        for (int taskIndex = 0; taskIndex < reachability.length; taskIndex++) {
            for (int nextTaskIndex = 0; nextTaskIndex < reachability.length; nextTaskIndex++) {
                reachability[nextTaskIndex] = nextTaskIndex == taskIndex
                        ? 0
                        : appraisal.reach(tasks.get(taskIndex), tasks.get(nextTaskIndex));
            }
            for (int unitIndex = 0; unitIndex < values.length; unitIndex++) {
                double maxFollowUpValue = 0;
                for (int nextTaskIndex = 0; nextTaskIndex < reachability.length; nextTaskIndex++) {
                    maxFollowUpValue =
                            Math.max(maxFollowUpValue, reachability[nextTaskIndex] * values[unitIndex][nextTaskIndex]);
                }
                result[unitIndex][taskIndex] = values[unitIndex][taskIndex] > 0
                        ? values[unitIndex][taskIndex] + followUpWeight * maxFollowUpValue
                        : 0;
            }
        }
        return result;
    }

    private double[][] addAdvantages(double[][] values) {
        double[][] adjustedValues = new double[values.length][];
        double[] column = new double[values.length];
        for (int unitIndex = 0; unitIndex < values.length; unitIndex++) {
            adjustedValues[unitIndex] = values[unitIndex].clone();
            for (int taskIndex = 0; taskIndex < values[unitIndex].length; taskIndex++) {
                for (int otherIndex = 0; otherIndex < column.length; otherIndex++) {
                    column[otherIndex] = values[otherIndex][taskIndex];
                }
                adjustedValues[unitIndex][taskIndex] += otherUnitsWeight * computeAdvantage(column, unitIndex)
                        + otherTasksWeight * computeAdvantage(values[unitIndex], taskIndex);
            }
        }
        return adjustedValues;
    }

    /** Returns {@code values[index]} minus the largest other value, or minus 0 if there is none. */
    private static double computeAdvantage(double[] values, int index) {
        double maxOtherValue = 0;
        for (int otherIndex = 0; otherIndex < values.length; otherIndex++) {
            if (otherIndex != index && values[otherIndex] > maxOtherValue) {
                maxOtherValue = values[otherIndex];
            }
        }
        return values[index] - maxOtherValue;
    }
}
