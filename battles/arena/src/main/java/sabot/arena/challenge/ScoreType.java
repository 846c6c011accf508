package sabot.arena.challenge;

/** The quantity that a challenge measures. Higher is better for every type. */
public enum ScoreType {
    PERCENT_SCORE("percentage of points"),
    SURVIVAL_FIRSTS("percentage of rounds won"),
    SURVIVAL_SCORE("percentage of survival points"),
    BULLET_DAMAGE("bullet damage per round"),
    MOVEMENT_CHALLENGE("100 minus the opponent's bullet damage per round");

    private final String description;

    ScoreType(String description) {
        this.description = description;
    }

    public String getDescription() {
        return description;
    }
}
