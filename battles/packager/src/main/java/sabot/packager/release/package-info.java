/** Assembles robot jars, and prepares them for release: teams, closed source, tuned constants and code size. */
package sabot.packager.release;
