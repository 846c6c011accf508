package sabot.statecharts.generator;

import java.util.List;

/**
 * A statechart with its labels parsed.
 *
 * @param owner the simple name of the owner's class
 */
record Chart(String owner, List<Attribute> attributes, StateNode root) {
    /** A field of the generated class. {@code initialValue} is Java source. */
    record Attribute(String type, String name, String initialValue) {}
}
