package sabot.arena;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import sabot.arena.run.WorkerPool;
import sabot.arena.store.ResultStore;
import sabot.engine.ContestantScore;
import sabot.engine.Score;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.sandbox.archive.RobotRef;

/** Creates fake robots that consist of a name and a strength, and arenas that score them without running the engine. */
public final class FakeEngine {
    public final AtomicInteger playedCount = new AtomicInteger();

    /** The strength is used as the content hash, so different strengths are different builds. */
    public static Entrant createRobot(String name, int strength) {
        return Entrant.of(
                new RobotRef(name, name.split(" ")[0], "/robots/" + name + ".jar", List.of(), "" + strength, true));
    }

    public static Score createScore(double total, double survival, double bulletDamage, int firsts) {
        return new Score(total, survival, 0, bulletDamage, 0, 0, 0, firsts, 0, 0);
    }

    public static BattleResult createResult(Score... scores) {
        List<ContestantScore> contestantScores = new ArrayList<>();
        for (Score score : scores) {
            contestantScores.add(new ContestantScore("", score));
        }
        return new BattleResult(contestantScores, 100, 0, List.of(), Map.of(), 0, false);
    }

    /** Scores each side with its strength plus Gaussian noise of 10 %. */
    public static BattleResult simulateBattle(BattlePlan plan) {
        return createResult(plan.entrants().stream()
                .map(entrant -> {
                    int strength = Integer.parseInt(
                            entrant.members().getFirst().robot().contentHash());
                    Random random = new Random(
                            plan.seed() + 7919L * strength + entrant.name().hashCode());
                    random.nextLong();
                    return createScore(strength * (1 + random.nextGaussian() / 10), 0, 0, 0);
                })
                .toArray(Score[]::new));
    }

    public Arena openArena(Path storeFile, int jobCount) {
        return openArena(storeFile, jobCount, FakeEngine::simulateBattle);
    }

    public Arena openArena(Path storeFile, int jobCount, Function<BattlePlan, BattleResult> engine) {
        WorkerPool pool = new WorkerPool(jobCount, () -> (plan, _) -> {
            playedCount.incrementAndGet();
            return engine.apply(plan);
        });
        return new Arena(ResultStore.open(storeFile), pool, "test", ProgressListener.NONE);
    }
}
