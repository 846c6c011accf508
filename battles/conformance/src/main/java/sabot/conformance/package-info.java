/** Runs the same battles on Sabot and on classic Robocode, and compares the results. */
package sabot.conformance;
