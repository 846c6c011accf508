package sabot.viewer.replay;

/** Builds links into a replay page. {@code replay.js} parses them. */
public final class ReplayLink {
    private ReplayLink() {}

    /**
     * Returns the URL fragment, with its {@code #}, that opens a replay paused at {@code turn} with one robot selected.
     * All arguments count from 0, as in a trace file. The page clamps values that are out of range.
     */
    public static String createFragment(int roundIndex, int turn, int robotIndex) {
        return "#round=" + (roundIndex + 1) + "&turn=" + turn + "&robot=" + (robotIndex + 1);
    }
}
