package sabot.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.ProgressListener;
import sabot.arena.Terms;
import sabot.arena.challenge.Opposition;
import sabot.arena.run.WorkerPool;
import sabot.arena.store.ResultStore;
import sabot.engine.BattleSettings;
import sabot.engine.ContestantScore;
import sabot.engine.Score;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.ParameterValues;
import sabot.host.RobotConfig;
import sabot.sandbox.archive.RobotRef;
import sabot.tuning.TuningRun.Verdict;

/** Tests tuning runs with a fake engine whose score is a function of the parameter values. */
class TuningRunTest {
    private static final Map<Entrant, Map<String, Double>> VALUES_BY_ENTRANT = new ConcurrentHashMap<>();
    private static TunableBot bot;

    @TempDir
    Path directory;

    private final AtomicInteger playedBattleCount = new AtomicInteger();
    private TrainTestSplit opponents = createSplit(8);
    private Fitness fitness = Fitness.SCORE;
    private TunableBot botUnderTest = bot;

    @BeforeAll
    static void packageBot(@TempDir Path robotDirectory) throws IOException {
        bot = TunableBot.of(TunableRobotFixture.packageRobot(robotDirectory, TunableRobotFixture.THREE_PARAMETERS));
    }

    private static Entrant createOpponent(int index) {
        String name = "opponent.N" + index;
        return Entrant.of(new RobotRef(name, name, "/robots.jar", List.of(), "hash", true));
    }

    private static ContestantScore createScore(double total, double bulletDamage, long turnsAlive) {
        return new ContestantScore("", new Score(total, 0, 0, bulletDamage, 0, 0, 0, 0, 0, 0), turnsAlive);
    }

    private static BattleResult createResult(ContestantScore... scores) {
        return new BattleResult(List.of(scores), 1, 0, List.of(), Map.of(), 0, false);
    }

    private static TrainTestSplit createSplit(int count) {
        return TrainTestSplit.split(Opposition.of(IntStream.range(0, count)
                .mapToObj(i -> Contestant.of(createOpponent(i)))
                .toList()));
    }

    private static double getParameterValue(BattlePlan plan, int side, String name) {
        Entrant entrant = plan.entrants().get(side);
        ParameterValues values = entrant.members().getFirst().tunedValues();
        return (values.isEmpty()
                        ? VALUES_BY_ENTRANT.computeIfAbsent(
                                entrant, _ -> TunableBot.of(entrant).values())
                        : values.valuesByName())
                .get(name);
    }

    /** Returns a score whose maximum is at x = 7 and y = 2. */
    private static double computeUnimodalScore(BattlePlan plan) {
        return 90 - 6 * Math.hypot(getParameterValue(plan, 0, "x") - 7, getParameterValue(plan, 0, "y") - 2);
    }

    private static Function<BattlePlan, BattleResult> addNoise(Function<BattlePlan, Double> scoreFunction) {
        return plan -> {
            long noiseSeed = plan.seed() * 31 + Double.hashCode(getParameterValue(plan, 0, "x"));
            double ownScore = scoreFunction.apply(plan) + new Random(noiseSeed).nextGaussian(0, 2);
            return createResult(createScore(100 * ownScore, 0, 0), createScore(10_000 - 100 * ownScore, 0, 0));
        };
    }

    private static TuningConfig createConfig(OptimizerType optimizerType, int generations) {
        return new TuningConfig(optimizerType, TuningConfig.Initialization.USUAL, 8, 3, generations, null, 20);
    }

    private TuningRun.Result runTuning(
            TuningConfig config, String storeFileName, int jobs, Function<BattlePlan, BattleResult> engine) {
        WorkerPool pool = new WorkerPool(jobs, () -> (plan, _) -> {
            playedBattleCount.incrementAndGet();
            return engine.apply(plan);
        });
        try (Arena arena =
                new Arena(ResultStore.open(directory.resolve(storeFileName)), pool, "test", ProgressListener.NONE)) {
            return new TuningRun(botUnderTest, opponents, Terms.of(BattleSettings.DEFAULT), fitness, config)
                    .run(arena, new TunedJar(directory.resolve("out.jar"), List.of()), _ -> {});
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ES", "CMA"})
    void findsOptimumOfNoisyFunctionAndResumesFromStore(OptimizerType optimizerType) {
        TuningRun.Result uninterrupted = runTuning(
                createConfig(optimizerType, 20), "whole.db", 2, addNoise(TuningRunTest::computeUnimodalScore));
        assertEquals(7, uninterrupted.values().get("x"), 0.5);
        assertEquals(2, uninterrupted.values().get("y"), 0.5);
        assertEquals(Verdict.REAL, uninterrupted.getVerdict());
        int totalBattleCount = playedBattleCount.get();

        runTuning(createConfig(optimizerType, 15), "parts.db", 1, addNoise(TuningRunTest::computeUnimodalScore));
        playedBattleCount.set(0);
        assertEquals(
                uninterrupted,
                runTuning(
                        createConfig(optimizerType, 20), "parts.db", 1, addNoise(TuningRunTest::computeUnimodalScore)));
        assertTrue(playedBattleCount.get() < totalBattleCount / 2);
    }

    @Test
    void noiseInTrainingIsNotReportedAsImprovement() {
        TuningRun.Result result = runTuning(createConfig(OptimizerType.RANDOM, 10), "a.db", 1, addNoise(_ -> 50.0));
        assertTrue(result.history().stream().anyMatch(generation -> generation.bestFitness() > 52));
        assertEquals(Verdict.NOT_REAL, result.getVerdict());
    }

    @Test
    void checksWinnerOnHeldOutSeedsAndOpponents() {
        Set<String> heldOut = opponents.heldOut().keySet().stream()
                .map(Opposition.OpponentList::getLabel)
                .collect(Collectors.toSet());
        Set<Object> trainingOpponentsAndSeeds = new HashSet<>();
        Set<Object> validationOpponentsAndSeeds = new HashSet<>(heldOut);
        TuningRun.Result result = runTuning(createConfig(OptimizerType.ES, 5), "a.db", 1, addNoise(plan -> {
            String opponent = plan.entrants().getLast().name();
            if (plan.entrants().getFirst().hasTunedValues()) {
                trainingOpponentsAndSeeds.addAll(List.of(opponent, plan.seed()));
            } else {
                validationOpponentsAndSeeds.add(plan.seed());
            }
            return heldOut.contains(opponent) ? 100 - computeUnimodalScore(plan) : computeUnimodalScore(plan);
        }));
        assertEquals(2, heldOut.size());
        assertTrue(Collections.disjoint(trainingOpponentsAndSeeds, validationOpponentsAndSeeds));
        assertEquals(Verdict.NARROW, result.getVerdict());
    }

    @Test
    void honorsFixedValueAndTimeLimitWithoutHeldOutOpponents() {
        botUnderTest = bot.withFixedValues(Map.of("y", "2"));
        opponents = createSplit(1);
        TuningConfig timeLimited = new TuningConfig(
                OptimizerType.ES, TuningConfig.Initialization.RANDOM, 12, 3, 1000, Duration.ofNanos(1), 24);
        TuningRun.Result result = runTuning(timeLimited, "a.db", 1, addNoise(TuningRunTest::computeUnimodalScore));
        assertEquals(1, result.history().size());
        assertEquals(2, result.values().get("y"));
        assertNull(result.heldOutImprovement());
        assertEquals(Verdict.UNTRIED, result.getVerdict());
    }

    @Test
    void survivalFitnessRewardsTimeAndDamageAndNotScore() {
        fitness = Fitness.SURVIVAL;
        TuningRun.Result result = runTuning(createConfig(OptimizerType.ES, 12), "a.db", 1, plan -> {
            double x = getParameterValue(plan, 0, "x");
            double damage = 100 * (5 + getParameterValue(plan, 0, "y"));
            return createResult(createScore(1000 - 100 * x, damage, (long) (1000 * x)), createScore(1000, 0, 0));
        });
        assertEquals(20, result.trainingImprovement().before());
        assertEquals(200, result.trainingImprovement().after(), 5);
    }

    @Test
    void cmaRestartsAfterConvergence() {
        Optimizer cma = OptimizerType.CMA.createOptimizer(List.of(List.of(0.9)), 6, new Random(1));
        double minDistance = 1;
        for (int generation = 0; generation < 220; generation++) {
            List<Double> scores = cma.proposeGeneration().stream()
                    .map(genes -> -Math.abs(genes.getFirst() - 0.3))
                    .toList();
            assertEquals(6, scores.size());
            minDistance = Math.min(minDistance, -Collections.max(scores));
            cma.reportFitness(scores);
        }
        assertEquals(0, minDistance, 1e-6);
    }

    @Test
    void interactiveOptimizerMaximizesDamageToPlayer() {
        BattlePlan basePlan = BattlePlan.of(BattleSettings.DEFAULT, Collections.nCopies(3, bot.entrant()), 1);
        InteractiveOptimizer optimizer = new InteractiveOptimizer(1);
        List<Double> powers = new ArrayList<>();
        for (int round = 0; round < 30; round++) {
            BattlePlan plan = optimizer.createNextRoundPlan(basePlan);
            assertEquals(1, plan.settings().rounds());
            assertEquals(
                    3,
                    plan.getRobots().stream()
                            .map(RobotConfig::dataKey)
                            .distinct()
                            .count());
            powers = IntStream.range(0, 3)
                    .mapToObj(side -> getParameterValue(plan, side, "power"))
                    .toList();
            optimizer.recordRound(powers.stream()
                    .map(power -> new InteractiveOptimizer.RoundStatistics(100, power))
                    .toList());
        }
        assertTrue(Collections.min(powers) > 2.3, powers.toString());
    }

    @Test
    void holdsOutNoMeleeThatSharesRobotsWithTraining() {
        List<Contestant> contestants = IntStream.range(0, 20)
                .mapToObj(i -> Contestant.of(createOpponent(i)))
                .toList();
        Opposition melees = Opposition.ofMelees(contestants, 10, 1);
        assertEquals(Map.of(), TrainTestSplit.split(melees).heldOut());
        assertEquals(melees.computeWeights(), TrainTestSplit.split(melees).training());
    }

    @Test
    void currentValueRoundTripsThroughGene() {
        TunableParameter parameter = new TunableParameter("margin", 0.001, 0, 100);
        assertEquals(0.001, parameter.decodeGene(parameter.encodeValue(0.001), 0.001));
        assertEquals(12.35, parameter.decodeGene(0.123456, 0.001));
    }
}
