/** Executes battle plans in parallel. Does not depend on the store or on statistics. */
package sabot.arena.run;
