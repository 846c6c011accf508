package sabot.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.ResultStore;
import sabot.engine.BattleSettings;
import sabot.engine.ContestantScore;
import sabot.engine.Score;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.sandbox.archive.RobotRef;

/** A result store that is filled with given scores, without running battles. */
final class SyntheticStore implements AutoCloseable {
    private final ResultStore store;
    private long nextSeed;

    SyntheticStore(Path file) {
        store = ResultStore.open(file);
    }

    /** Stores a duel with the given scores, and returns its id. */
    String addDuel(int rounds, String firstName, int firstScore, String secondName, int secondScore) {
        BattlePlan plan = BattlePlan.of(
                BattleSettings.DEFAULT.withRounds(rounds),
                List.of(createEntrant(firstName), createEntrant(secondName)),
                nextSeed++);
        BattleResult result = new BattleResult(
                List.of(createScore(firstScore), createScore(secondScore)), 1, 0, List.of(), Map.of(), 0, false);
        return store.addResult(
                        store.createKeyedPlan(BattleRequest.of(plan, BattleRequest.Purpose.MEASUREMENT), "made up"),
                        result)
                .getId();
    }

    private static Entrant createEntrant(String name) {
        return Entrant.of(new RobotRef(name, name.split(" ")[0], "/nowhere/robot.jar", List.of(), name, true));
    }

    private static ContestantScore createScore(int score) {
        return new ContestantScore("", new Score(score, 0, 0, 0, 0, 0, 0, 0, 0, 0));
    }

    @Override
    public void close() {
        store.close();
    }
}
