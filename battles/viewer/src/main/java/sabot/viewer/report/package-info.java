/** Builds a page of rankings and pairings from finished battles. */
package sabot.viewer.report;
