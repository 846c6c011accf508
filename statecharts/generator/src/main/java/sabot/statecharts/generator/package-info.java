/**
 * Compiles a Mermaid or PlantUML state diagram to Java. The entry point is
 * {@link sabot.statecharts.generator.Generator}.
 */
package sabot.statecharts.generator;
