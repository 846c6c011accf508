/**
 * Movement, precise prediction and wave surfing. Java 8; depends on {@code robocode.api} and {@code sabot.tracking}
 * only. Distances are pixels, and angles are radians clockwise from north. No constructor calls its robot, so
 * components can initialize fields.
 */
package sabot.movement;
