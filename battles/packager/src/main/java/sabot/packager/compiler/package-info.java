/** Runs the JDK's compiler in memory, and explains its errors and common mistakes. No code of the project runs. */
package sabot.packager.compiler;
