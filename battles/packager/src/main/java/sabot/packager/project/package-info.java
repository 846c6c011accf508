/**
 * Finds the robots and teams in a project, and the files that each is built from. It runs neither the compiler nor any
 * code or build script of the project.
 */
package sabot.packager.project;
