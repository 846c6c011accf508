package sabot.arena.analysis;

/** A sum in {@link MatchupStatistics}. It covers each round up to the turn that decides it. Damage is in energy. */
public enum Metric {
    ROUNDS,
    /** The robot's own points, from all enemies. */
    SCORE,
    /** The bullets that hit the opponent, or were aimed at it and hit no other enemy. */
    SHOTS,
    HITS,
    /** The power of all shots. */
    POWER,
    /** The shots that collided with another bullet. */
    BULLET_COLLISIONS,
    WALL_HITS,
    /** The collisions in which the robot drove into the opponent. */
    RAMS,
    BULLET_DAMAGE_DEALT,
    /** The damage to the opponent in the robot's own rams. */
    RAM_DAMAGE_DEALT,
    BULLET_DAMAGE_TAKEN,
    /** The damage in all collisions with the opponent, whichever tank caused them. */
    RAM_DAMAGE_TAKEN,
    WALL_DAMAGE_TAKEN,
    INACTIVITY_DAMAGE_TAKEN,
    /** The damage from teammates' bullets, from collisions with them, and from the leader's death. */
    TEAM_DAMAGE_TAKEN,
    /** The turns at whose end the robot and the opponent were both alive. */
    SHARED_TURNS,
    /** The distance in pixels, summed over {@link #SHARED_TURNS}. */
    DISTANCE,
    /** The {@link #SHARED_TURNS} in which the robot scanned the opponent. */
    SCANNED_TURNS,
    /** The turns at whose end the robot was alive, from turn 2, where the normal budget starts. */
    ACTIVE_TURNS,
    /** The instructions that the robot executed in {@link #ACTIVE_TURNS}; 0 if it is trusted. */
    WORK,
    /** The skipped turns that the robot was notified of, in whole rounds. */
    SKIPPED_TURNS
}
