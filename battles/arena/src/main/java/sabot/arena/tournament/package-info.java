/** Round-robin tournaments: eligibility, weight classes and the scheduling of battles. */
package sabot.arena.tournament;
