package sabot.host.catalog;

import sabot.common.WeightClass;
import sabot.engine.BadInputException;
import sabot.packager.compiler.Compilation;

/**
 * What a release must satisfy.
 *
 * @param includesSource false to leave the sources out, whatever the robot's properties say
 * @param weightClass the heaviest class that the jar may be in
 * @param javaRelease the newest Java release that the jar may need: 8, 11, 17, 21 or 25
 */
public record ReleaseOptions(boolean includesSource, WeightClass weightClass, int javaRelease) {
    /** Includes the sources unless the properties say otherwise, and sets no limit. */
    public static final ReleaseOptions DEFAULT =
            new ReleaseOptions(true, WeightClass.MEGA, Compilation.RELEASES.getLast());

    /** Throws {@link BadInputException} if {@code javaRelease} is not in {@link Compilation#RELEASES}. */
    public ReleaseOptions {
        if (!Compilation.RELEASES.contains(javaRelease)) {
            throw new BadInputException(
                    "the Java release must be one of " + Compilation.RELEASES + ", not " + javaRelease);
        }
    }
}
