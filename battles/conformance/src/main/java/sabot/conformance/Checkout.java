package sabot.conformance;

import java.nio.file.Path;

/** Locates files in the source checkout that the running tool was built from. */
public final class Checkout {
    private Checkout() {}

    /** Returns the absolute path of {@code relativePath} in the checkout. */
    public static Path resolve(String relativePath) {
        return Path.of(System.getProperty("sabot.home", "."), relativePath).toAbsolutePath();
    }

    /** Returns the path of the {@code sabot} script, which rebuilds Sabot if a source file has changed. */
    public static String getLauncherPath() {
        return resolve("sabot").toString();
    }
}
