package sabot.arena.store;

/** A league with its id and its number of battles in one store. */
public record StoredLeague(long id, League league, long battleCount) {}
