/** Reads Java sources and charts, and summarizes their declarations and references without running the compiler. */
package sabot.packager.source;
