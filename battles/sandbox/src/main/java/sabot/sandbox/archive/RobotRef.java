package sabot.sandbox.archive;

import java.io.Serializable;
import java.util.List;

/**
 * Identifies one build of one robot.
 *
 * @param name the name that classic Robocode shows: {@code ab.Gnat 1.2}, {@code my.Moth*} or {@code sample.Walls}
 * @param location the absolute path of a jar, or of a directory that is the root of a class path
 * @param nesting the entry names that lead from that jar to the nested jar with the robot; usually none
 * @param contentHash the hash of the robot's files, independent of their location
 * @param createsDataFiles whether {@code getDataFile} creates a missing file, as it does from Robocode 1.8.2.0 on
 */
public record RobotRef(
        String name,
        String className,
        String location,
        List<String> nesting,
        String contentHash,
        boolean createsDataFiles)
        implements Serializable {
    public RobotRef {
        nesting = List.copyOf(nesting);
    }
}
