/** Confidence intervals and a sequential test on numeric samples. Does not depend on robots or battles. */
package sabot.arena.stats;
