package own;

import robocode.Robot;

/** Creates a process builder, which the sandbox forbids. */
public class ProcessStarter extends Robot {
    @Override
    public void run() {
        out.println(new ProcessBuilder("true").command());
    }
}
