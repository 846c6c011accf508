/** The rules of a battle. Uses the value classes of {@code robocode.api}, and no files, threads, clocks or class loading. */
package sabot.engine;
