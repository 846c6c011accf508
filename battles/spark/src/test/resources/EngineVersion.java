package sabot.host;

/** Simulates a machine whose math functions give different results. */
public final class EngineVersion {
    public static String getVersion() {
        return "1-elsewhere";
    }
}
