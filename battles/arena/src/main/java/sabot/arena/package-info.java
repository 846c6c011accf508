/**
 * Runs many battles. An {@link sabot.arena.Arena} plays each plan once and stores the result. Challenges, comparisons
 * and tournaments choose the plans.
 */
package sabot.arena;
