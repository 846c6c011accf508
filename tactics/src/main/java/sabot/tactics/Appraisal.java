package sabot.tactics;

/**
 * The utility model of an {@link Assigner}.
 *
 * @param <U> the type of the units
 * @param <T> the type of the tasks
 */
public interface Appraisal<U, T> {
    /** Returns the utility of assigning {@code task} to {@code unit}. A pair with 0 or less is never assigned. */
    double value(U unit, T task);

    /** Returns how reachable {@code next} is after {@code completed}, in [0, 1]; it scales the follow-up utility. */
    double reach(T completed, T next);

    /** Returns the capacity of {@code task}: the maximum number of units that can be assigned to it. */
    int places(T task);
}
