package sabot.host.catalog;

import java.util.ArrayList;
import java.util.List;
import sabot.packager.project.ScanProblem;

/** The robots and teams that a search found, and the files that it could not use. The lists are mutable. */
record RobotIndex(List<RobotDescriptor> descriptors, List<ScanProblem> problems) {
    RobotIndex() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    void addAll(RobotIndex other) {
        descriptors.addAll(other.descriptors);
        problems.addAll(other.problems);
    }
}
