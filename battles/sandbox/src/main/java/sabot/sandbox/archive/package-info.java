/** Reads a robot's files from a jar or a class directory, within size limits. Loads no robot class. */
package sabot.sandbox.archive;
