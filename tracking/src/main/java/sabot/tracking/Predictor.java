package sabot.tracking;

/** Predicts an enemy's movement from its history. {@link Predictors} has the built-in implementations. */
public interface Predictor {
    /** Returns a new path that starts at {@code enemy.latest()} and stays inside {@code field}. */
    Course predict(Enemy enemy, Field field);
}
