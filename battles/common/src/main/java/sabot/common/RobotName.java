package sabot.common;

/**
 * A robot's or team's name in classic's format: {@code ab.Gnat 1.2}, {@code my.Moth 0.3*} or {@code sample.Walls}.
 *
 * @param className the fully qualified class or team name
 * @param version empty if the name has none
 * @param development whether the name ends in {@code *}, which marks a robot that is not packaged in a jar
 */
public record RobotName(String className, String version, boolean development) {
    /** Splits {@code name} at its first space. It accepts any text. */
    public static RobotName parse(String name) {
        boolean development = name.endsWith("*");
        String[] parts =
                name.substring(0, name.length() - (development ? 1 : 0)).split(" ", 2);
        return new RobotName(parts[0], parts.length > 1 ? parts[1] : "", development);
    }

    @Override
    public String toString() {
        return className + (version.isEmpty() ? "" : " " + version) + (development ? "*" : "");
    }
}
