package sabot.arena.setup;

import java.util.List;
import sabot.arena.Contestant;
import sabot.arena.Terms;
import sabot.arena.challenge.Opposition;
import sabot.arena.challenge.ScoreType;

/**
 * The inputs that a challenge, a comparison and a tuning run share. Immutable.
 *
 * @param bots the bots to measure, in the order given
 * @param title the title of the challenge file, or empty
 */
public record ChallengeSetup(List<Contestant> bots, Opposition opposition, Terms terms, String title) {
    public ChallengeSetup {
        bots = List.copyOf(bots);
    }

    /** Returns a copy that measures {@code type}. */
    public ChallengeSetup withScoreType(ScoreType type) {
        return new ChallengeSetup(bots, opposition.withScoreType(type), terms, title);
    }

    /** Returns one line with the title, the rules and the scoring method. */
    public String describe() {
        return (title.isEmpty() ? "" : title + ": ") + terms.describe() + "; "
                + opposition.scoring().describe();
    }
}
