/** Predicts whether the rumble client loads a robot, from its class files and without running it. */
package sabot.packager.rumble;
