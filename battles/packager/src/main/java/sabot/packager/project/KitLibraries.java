package sabot.packager.project;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import robocode.Robot;
import sabot.movement.Orbit;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.statecharts.Machine;
import sabot.tactics.Tuning;
import sabot.tracking.Tracker;

/** Locates the kit's libraries, which robots compile against and whose classes are copied into robot jars. */
public final class KitLibraries {
    /** One class from each library. A library is one package. */
    private static final List<Class<?>> LIBRARIES = List.of(Machine.class, Tracker.class, Orbit.class, Tuning.class);

    private KitLibraries() {}

    /** Returns the kit's jars or class directories. */
    public static List<Path> getLibraries() {
        return LIBRARIES.stream().map(KitLibraries::getCodeSource).distinct().toList();
    }

    /** Returns the jar or directory that {@code type} was loaded from. */
    public static Path getCodeSource(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("cannot locate " + type, e);
        }
    }

    /** Returns the compile class path of robots: the kit, the Robocode API and the nullness annotations. */
    public static List<Path> getClassPath() {
        // The annotations are optional at run time, so a program's class path may lack them.
        Stream<Class<?>> types = Stream.concat(
                Stream.of(Robot.class),
                ClassFileInspector.findPlatformType("org/jspecify/annotations/Nullable").stream());
        return Stream.concat(getLibraries().stream(), types.map(KitLibraries::getCodeSource))
                .toList();
    }

    /** Reads a kit class by an internal name such as {@code sabot/tracking/Gun}. */
    public static Optional<byte[]> readClassFile(String internalName) {
        String packageName = internalName.substring(0, Math.max(0, internalName.lastIndexOf('/')));
        for (Class<?> library : LIBRARIES) {
            if (library.getPackageName().replace('.', '/').equals(packageName)) {
                try (InputStream in = library.getResourceAsStream("/" + internalName + ".class")) {
                    return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return Optional.empty();
    }
}
