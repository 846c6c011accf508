package sabot.arena.analysis;

/**
 * The sampled work of one method, in instructions.
 *
 * @param method the name as {@code package.Class.method}; overloads share one
 * @param selfWork the work of the method and its calls into the JDK
 * @param totalWork the same, plus the work of the robot's methods that it calls
 */
public record MethodProfile(String robot, String method, long selfWork, long totalWork) {}
