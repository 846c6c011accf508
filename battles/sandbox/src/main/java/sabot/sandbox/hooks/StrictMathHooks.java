package sabot.sandbox.hooks;

/** Hooks for functions that classic's JDKs delegate to StrictMath, and whose last bit differs on newer JDKs. */
public final class StrictMathHooks {
    private StrictMathHooks() {}

    public static double tanh(double x) {
        return StrictMath.tanh(x);
    }

    public static double sinh(double x) {
        return StrictMath.sinh(x);
    }

    public static double cbrt(double x) {
        return StrictMath.cbrt(x);
    }
}
