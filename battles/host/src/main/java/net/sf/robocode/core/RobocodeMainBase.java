package net.sf.robocode.core;

import java.io.File;
import org.jspecify.annotations.Nullable;
import robocode.control.events.IBattleListener;
import sabot.host.classicapi.ApiContainer;

/**
 * The four entry points that {@code robocode.api} looks up by this class name; without them it exits the JVM. Only this
 * class is compiled for Java 8, so that an older JDK can print the version error. Its methods must not take or return
 * Sabot's types.
 */
public final class RobocodeMainBase {
    private static final int REQUIRED_JDK_VERSION = 25;

    static {
        String version = System.getProperty("java.specification.version");
        if (Double.parseDouble(version) < REQUIRED_JDK_VERSION) {
            // If this threw, robocode.api would log the exception and then fail with a NullPointerException.
            System.err.println("sabot: needs JDK " + REQUIRED_JDK_VERSION + " or later, but runs on JDK " + version
                    + " in " + System.getProperty("java.home"));
            System.exit(1);
        }
    }

    private RobocodeMainBase() {}

    public static void initContainer() {
        ApiContainer.getProvider().start(null, null);
    }

    public static void initContainerForRobocodeEngine(@Nullable File home, @Nullable IBattleListener listener) {
        ApiContainer.getProvider().start(home, listener);
    }

    public static void cleanupForRobocodeEngine() {
        ApiContainer.getProvider().stop();
    }

    public static void robocodeMain(Object args) {
        ApiContainer.getProvider().main((String[]) args);
    }
}
