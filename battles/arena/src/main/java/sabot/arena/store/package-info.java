/** Stores finished battles in one SQLite file, keyed by a hash of all their inputs. Does not run battles. */
package sabot.arena.store;
