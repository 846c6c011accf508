package sabot.tracking;

/**
 * One dimension in which a {@link KnnGuessFactorModel} compares waves. {@link TargetFeature} and {@link ShooterFeature}
 * are built in. Define another as a lambda in a static field:
 *
 * <pre>{@code static final Feature TARGET_ENERGY = wave -> wave.target.energy / 100;}</pre>
 */
@FunctionalInterface
public interface Feature {
    /**
     * Computes this feature for {@code wave}. Callers use {@link Wave#getFeature}, which caches the value.
     *
     * @return a finite value; scale it to about [0, 1] or [-1, 1], so that weights are comparable
     */
    double measure(Wave wave);
}
