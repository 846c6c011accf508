/** Computes LiteRumble's measures and their confidence intervals from battle scores. */
package sabot.arena.ranking;
