/** Builds a project's robots into ordinary Robocode jars. It runs the compiler, and never a robot or a build script. */
package sabot.packager;
