/**
 * Enemy tracking, prediction and targeting. Java 8; depends on {@code robocode.api} only. Distances are pixels, and
 * angles are radians clockwise from north. No constructor calls its robot, so components can initialize fields.
 */
package sabot.tracking;
