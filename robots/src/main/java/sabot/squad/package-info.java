/** The members of {@code sabot.FuzzySquad} and {@code sabot.CrispSquad}. The first living member is the commander. */
package sabot.squad;
