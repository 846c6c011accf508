package sabot.server.live;

import java.util.Collections;
import java.util.List;
import sabot.engine.BadInputException;

/**
 * The settings of a {@link LiveSession}.
 *
 * @param port the port on 127.0.0.1, from 0 to 65,535; 0 selects any free port
 * @param drive whether to add a robot that the user controls from the page
 * @param evolve whether each battle is one round against opponents that evolve from those of earlier rounds
 * @param watch whether to rebuild the robots and restart the battle when one of their files is saved
 */
public record LiveOptions(int port, boolean drive, boolean evolve, boolean watch) {
    private static final List<String> DEFAULT_EVOLVED_OPPONENTS = Collections.nCopies(3, "sabot.Instinct");

    /**
     * Validates the combination.
     *
     * @throws BadInputException if {@code evolve} is set without {@code drive}
     */
    public LiveOptions {
        if (evolve && !drive) {
            throw new BadInputException("--evolve evolves opponents against you, so it needs --drive");
        }
    }

    /** Returns the robots that play if the user names none: three tunable bots for {@code evolve}, otherwise none. */
    public List<String> getDefaultRobots() {
        return evolve ? DEFAULT_EVOLVED_OPPONENTS : List.of();
    }
}
