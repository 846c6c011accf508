/** Converts a running battle to the data that the pages show. It only reads the battle, and runs no robot code. */
package sabot.viewer.recording;
