package sabot.tuning;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.Terms;
import sabot.arena.challenge.Opposition.OpponentList;
import sabot.arena.store.BattleRequest.Purpose;
import sabot.arena.store.KeyHasher;
import sabot.engine.BadInputException;
import sabot.host.Entrant;

/**
 * A complete tuning run: the generations, a re-evaluation of the best candidates (the finalists), and a validation of
 * the winner's jar. The run is deterministic for its seed, so repeating it resumes from the battles in the store.
 */
public record TuningRun(TunableBot bot, TrainTestSplit opponents, Terms terms, Fitness fitness, TuningConfig config) {

    /** The number of finalists from the last generation, and also from the winners of all generations. */
    private static final int FINALIST_COUNT = 3;

    /** A finalist plays this multiple of a candidate's battles. */
    private static final int FINAL_BATTLE_MULTIPLIER = 3;

    /** The conclusion from the checks of the winner. */
    public enum Verdict {
        REAL("The gain is real: it is significant on new seeds, and against the held-out opponents."),
        UNTRIED("The gain is real on new seeds. No opponent was held out, so it may not generalize to others."),
        NARROW("The gain is significant against the training opponents, but not against the held-out ones."),
        NOT_REAL("The gain is not real: on new seeds the winner is not significantly better than the baseline.");

        private final String description;

        Verdict(String description) {
            this.description = description;
        }

        public String getDescription() {
            return description;
        }
    }

    /**
     * The result of a tuning run.
     *
     * @param tuned the bot in the written jar
     * @param baseline the entry that {@code tuned} was checked against; its label ends in "(start)" unless it is the
     *     unchanged bot
     * @param values the winner's parameter values, by name
     * @param heldOutImprovement null if no opponent was held out
     */
    public record Result(
            Entrant tuned,
            Contestant baseline,
            Map<String, Double> values,
            List<Generation> history,
            FitnessImprovement trainingImprovement,
            @Nullable FitnessImprovement heldOutImprovement) {
        public Verdict getVerdict() {
            if (!trainingImprovement.isSignificant()) {
                return Verdict.NOT_REAL;
            }
            return heldOutImprovement == null
                    ? Verdict.UNTRIED
                    : heldOutImprovement.isSignificant() ? Verdict.REAL : Verdict.NARROW;
        }
    }

    public TuningRun {
        if (bot.getFreeParameters().isEmpty()) {
            throw new BadInputException("every tunable parameter is fixed, so there is nothing to tune");
        }
        if (terms.keepsData()) {
            throw new BadInputException("tuning cannot keep data: every candidate must start with the same saved data");
        }
    }

    /** Returns the bot and all its opponents. */
    public List<Entrant> getEntrants() {
        Stream<Entrant> opponentEntrants = Stream.of(opponents.training(), opponents.heldOut())
                .flatMap(weights -> weights.keySet().stream())
                .flatMap(opponentList -> opponentList.opponents().stream())
                .map(Contestant::entrant);
        return Stream.concat(Stream.of(bot.entrant()), opponentEntrants).toList();
    }

    /**
     * Plays the run in {@code arena}, writes the winner to {@code jar}, and calls {@code listener} after each
     * generation.
     */
    public Result run(Arena arena, TunedJar jar, Consumer<Generation> listener) {
        FitnessEvaluator evaluator = new FitnessEvaluator(arena, terms, fitness, opponents.scoring());
        Random random = new Random(new KeyHasher().add(terms.seed()).toSeed());
        boolean startsFromDefaults = config.initialization() == TuningConfig.Initialization.USUAL;
        List<List<Double>> initialPopulation = startsFromDefaults
                ? List.of(bot.getGenes())
                : new RandomSearch(bot.getFreeParameters().size(), config.populationSize(), random).proposeGeneration();
        List<Generation> history = new ArrayList<>();
        Optimizer optimizer =
                config.optimizerType().createOptimizer(initialPopulation, config.populationSize(), random);
        // The current values are a finalist, so that a run that finds no improvement returns them.
        List<List<Double>> finalists = new ArrayList<>(startsFromDefaults ? initialPopulation : List.of());
        finalists.addAll(runGenerations(optimizer, evaluator, listener.andThen(history::add)));

        List<Double> finalFitness = evaluateCandidates(
                finalists, evaluator, FINAL_BATTLE_MULTIPLIER * config.battlesPerCandidate(), "final");
        Map<String, Double> values =
                bot.decodeGenes(EvaluatedCandidate.selectBest(EvaluatedCandidate.fromLists(finalists, finalFitness), 1)
                        .getFirst());
        Entrant tuned = jar.write(bot, values);

        List<Contestant> baseline = startsFromDefaults && bot.fixedNames().isEmpty()
                ? List.of(Contestant.of(bot.entrant()))
                : initialPopulation.stream()
                        .map(genes -> createCandidate(genes, "start"))
                        .toList();
        List<List<Contestant>> baselineAndTuned = List.of(baseline, List.of(Contestant.of(tuned)));
        return new Result(
                tuned,
                baseline.getFirst(),
                values,
                List.copyOf(history),
                measureImprovement(baselineAndTuned, evaluator, opponents.training(), "trained"),
                opponents.heldOut().isEmpty()
                        ? null
                        : measureImprovement(baselineAndTuned, evaluator, opponents.heldOut(), "unseen"));
    }

    /** Returns the genes of the finalists. */
    private Set<List<Double>> runGenerations(
            Optimizer optimizer, FitnessEvaluator evaluator, Consumer<Generation> listener) {
        long startNanos = System.nanoTime();
        List<EvaluatedCandidate<List<Double>>> generationWinners = new ArrayList<>();
        for (int generationNumber = 1; ; generationNumber++) {
            List<List<Double>> candidates = optimizer.proposeGeneration();
            List<Double> scores = evaluateCandidates(
                    candidates, evaluator, config.battlesPerCandidate(), "generation " + generationNumber);
            optimizer.reportFitness(scores);
            List<EvaluatedCandidate<List<Double>>> evaluated = EvaluatedCandidate.fromLists(candidates, scores);
            List<Double> centroid = Genome.computeCentroid(EvaluatedCandidate.selectElite(evaluated));
            var summary = scores.stream().mapToDouble(score -> score).summaryStatistics();
            generationWinners.add(new EvaluatedCandidate<>(
                    EvaluatedCandidate.selectBest(evaluated, 1).getFirst(), summary.getMax()));
            listener.accept(new Generation(
                    generationNumber, summary.getMax(), summary.getAverage(), bot.decodeGenes(centroid)));
            if (generationNumber == config.maxGenerations() || isTimeLimitReached(startNanos)) {
                Set<List<Double>> finalists = new LinkedHashSet<>(List.of(centroid));
                finalists.addAll(EvaluatedCandidate.selectBest(evaluated, FINALIST_COUNT));
                finalists.addAll(EvaluatedCandidate.selectBest(generationWinners, FINALIST_COUNT));
                return finalists;
            }
        }
    }

    private Contestant createCandidate(List<Double> genes, String role) {
        return Contestant.of(bot.createCandidate(genes)).withLabel(bot.entrant().name() + " (" + role + ")");
    }

    private boolean isTimeLimitReached(long startNanos) {
        Duration timeLimit = config.timeLimit();
        return timeLimit != null
                && Duration.ofNanos(System.nanoTime() - startNanos).compareTo(timeLimit) >= 0;
    }

    private List<Double> evaluateCandidates(
            List<List<Double>> candidates, FitnessEvaluator evaluator, int battleCount, String seedLabel) {
        List<List<Contestant>> groups = candidates.stream()
                .map(genes -> List.of(createCandidate(genes, "candidates")))
                .toList();
        return evaluator
                .evaluate(groups, opponents.training(), battleCount, seedLabel, Purpose.CANDIDATE_EVALUATION)
                .stream()
                .map(StatUtils::mean)
                .toList();
    }

    private FitnessImprovement measureImprovement(
            List<List<Contestant>> baselineAndTuned,
            FitnessEvaluator evaluator,
            Map<OpponentList, Double> weights,
            String seedLabel) {
        List<double[]> fitnessByGroup = evaluator.evaluate(
                baselineAndTuned, weights, config.checkBattleCount(), seedLabel, Purpose.MEASUREMENT);
        return FitnessImprovement.between(fitnessByGroup.get(0), fitnessByGroup.get(1));
    }
}
