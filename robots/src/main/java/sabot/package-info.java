/** Sabot's bundled robots. Each is a statechart and a class that composes components of the kit. Java 8. */
package sabot;
