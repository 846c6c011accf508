package sabot.arena;

import java.util.Locale;
import sabot.engine.BattleSettings;

/** The four battle formats of the RoboRumble. */
public enum Game {
    DUEL(800, 600, 35, 2),
    MELEE(1000, 1000, 35, 10),
    TEAMS(1200, 1200, 10, 2),
    TWIN_DUEL(800, 800, 75, 2);

    private final int width;
    private final int height;
    private final int rounds;
    private final int sideCount;

    Game(int width, int height, int rounds, int sideCount) {
        this.width = width;
        this.height = height;
        this.rounds = rounds;
        this.sideCount = sideCount;
    }

    /** Returns the default battle settings with this format's field size and number of rounds. */
    public BattleSettings settings() {
        return BattleSettings.DEFAULT.withField(width, height).withRounds(rounds);
    }

    /** Returns the number of robots or teams in one battle. */
    public int getSideCount() {
        return sideCount;
    }

    /** Returns the display name, such as "Twin duel". */
    public String getTitle() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
