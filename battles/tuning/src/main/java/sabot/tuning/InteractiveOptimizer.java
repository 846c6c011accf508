package sabot.tuning;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import sabot.arena.Series;
import sabot.engine.BadInputException;
import sabot.host.BattlePlan;
import sabot.host.Entrant;

/**
 * Evolves the opponents of a human player, one round at a time, from those that recently did best against that player.
 * Not thread-safe.
 */
public final class InteractiveOptimizer {
    /**
     * The number of most recent individuals that can be parents. Older fitness values are stale, because the player
     * improves.
     */
    private static final int MAX_POPULATION_SIZE = 12;

    /** The results of one side while the player was alive. */
    public record RoundStatistics(double turnsAlive, double damageToPlayer) implements Serializable {}

    private record Individual(int side, Genome genome, Deque<EvaluatedCandidate<Genome>> population) {}

    private final Random random;
    private final Map<List<TunableParameter>, Deque<EvaluatedCandidate<Genome>>> populationsByParameters =
            new HashMap<>();
    private final List<Individual> activeIndividuals = new ArrayList<>();

    public InteractiveOptimizer(long seed) {
        random = new Random(seed);
    }

    /**
     * Returns a one-round copy of {@code plan} with new parameter values for each tunable entrant. The first values are
     * random.
     *
     * @throws BadInputException if no entrant is tunable
     */
    public BattlePlan createNextRoundPlan(BattlePlan plan) {
        activeIndividuals.clear();
        List<Entrant> entrants = new ArrayList<>(Series.assignDistinctDataKeys(plan.entrants()));
        for (int side = 0; side < entrants.size(); side++) {
            Optional<TunableBot> tunableBot = TunableBot.find(entrants.get(side));
            if (tunableBot.isPresent()) {
                TunableBot bot = tunableBot.get();
                Deque<EvaluatedCandidate<Genome>> population =
                        populationsByParameters.computeIfAbsent(bot.parameters(), _ -> new ArrayDeque<>());
                Genome genome = population.isEmpty()
                        ? new Genome(Genome.createRandomGenes(bot.parameters().size(), random))
                        : Genome.createOffspring(EvaluatedCandidate.selectElite(population), random);
                activeIndividuals.add(new Individual(side, genome, population));
                entrants.set(side, bot.createCandidate(genome.genes()));
            }
        }
        if (activeIndividuals.isEmpty()) {
            throw new BadInputException("none of these robots has tunable parameters; try sabot.Instinct");
        }
        return new BattlePlan(
                plan.settings().withRounds(1), entrants, plan.positions(), plan.seed(), plan.budget(), plan.data());
    }

    /** Records the statistics of the latest round, and returns the mean fitness of its individuals. */
    public double recordRound(List<RoundStatistics> statisticsBySide) {
        double meanFitness = 0;
        for (Individual individual : activeIndividuals) {
            RoundStatistics statistics = statisticsBySide.get(individual.side());
            double fitness = Fitness.computeSurvivalFitness(statistics.turnsAlive(), statistics.damageToPlayer());
            meanFitness += fitness / activeIndividuals.size();
            individual.population().add(new EvaluatedCandidate<>(individual.genome(), fitness));
            if (individual.population().size() > MAX_POPULATION_SIZE) {
                individual.population().removeFirst();
            }
        }
        activeIndividuals.clear();
        return meanFitness;
    }
}
