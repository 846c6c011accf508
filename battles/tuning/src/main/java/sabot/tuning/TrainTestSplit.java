package sabot.tuning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import sabot.arena.Contestant;
import sabot.arena.challenge.Opposition;
import sabot.arena.challenge.Opposition.OpponentList;
import sabot.arena.challenge.Scoring;
import sabot.arena.setup.ChallengeSetup;
import sabot.arena.setup.MeasurementLoader;
import sabot.arena.store.KeyHasher;
import sabot.arena.store.StoreKeys;
import sabot.engine.BadInputException;

/**
 * The training opponents and the held-out opponents of a tuning run. Each map holds the challenge weight of each
 * opponent list.
 */
public record TrainTestSplit(Map<OpponentList, Double> training, Map<OpponentList, Double> heldOut, Scoring scoring) {
    private static final int HELD_OUT_DIVISOR = 4;

    /**
     * Holds out a quarter of the opponent lists, rounded down. The selection depends only on the labels, so different
     * runs are comparable.
     */
    public static TrainTestSplit split(Opposition opposition) {
        Map<OpponentList, Double> heldOut = new LinkedHashMap<>();
        Map<OpponentList, Double> training = new LinkedHashMap<>(opposition.computeWeights());
        opposition.computeWeights().entrySet().stream()
                .sorted(Comparator.comparing(
                        entry -> new KeyHasher().add(entry.getKey().getLabel()).toKey()))
                .limit(training.size() / HELD_OUT_DIVISOR)
                .forEach(entry -> heldOut.put(entry.getKey(), entry.getValue()));
        training.keySet().removeAll(heldOut.keySet());
        // Melees can share robots. Moves each list with a training robot into the training set, until the two sets are
        // disjoint.
        for (int previousSize = -1; previousSize != heldOut.size(); ) {
            previousSize = heldOut.size();
            for (OpponentList opponentList : List.copyOf(heldOut.keySet())) {
                if (training.keySet().stream()
                        .anyMatch(other -> !Collections.disjoint(other.opponents(), opponentList.opponents()))) {
                    training.put(opponentList, Objects.requireNonNull(heldOut.remove(opponentList)));
                }
            }
        }
        return new TrainTestSplit(training, heldOut, opposition.scoring());
    }

    /**
     * Splits the opponents of {@code setup} if {@code heldOutSources} is empty. Otherwise trains on all of them, and
     * holds out the opponents that {@code loader} finds in {@code heldOutSources}.
     */
    public static TrainTestSplit load(ChallengeSetup setup, List<String> heldOutSources, MeasurementLoader loader) {
        return heldOutSources.isEmpty()
                ? split(setup.opposition())
                : of(setup.opposition(), loader.loadOpposition(heldOutSources, setup.bots()));
    }

    /**
     * Creates a split from two given sets.
     *
     * @throws BadInputException if a robot is in both
     */
    public static TrainTestSplit of(Opposition training, Opposition heldOut) {
        List<String> trainingKeys = training.getOpponents().stream()
                .map(Contestant::entrant)
                .map(StoreKeys::ofEntrant)
                .toList();
        heldOut.getOpponents().stream()
                .map(Contestant::entrant)
                .filter(entrant -> trainingKeys.contains(StoreKeys.ofEntrant(entrant)))
                .findFirst()
                .ifPresent(entrant -> {
                    throw new BadInputException(
                            entrant.name() + " cannot be both a training opponent and a held-out opponent");
                });
        return new TrainTestSplit(training.computeWeights(), heldOut.computeWeights(), training.scoring());
    }

    /**
     * Draws {@code count} lists by systematic sampling, so the frequency of each is as close as possible to its weight.
     */
    static List<OpponentList> sampleSystematically(Map<OpponentList, Double> weights, int count, Random random) {
        double samplingInterval =
                weights.values().stream().mapToDouble(weight -> weight).sum() / count;
        double offset = random.nextDouble();
        List<OpponentList> sample = new ArrayList<>();
        double cumulativeWeight = 0;
        for (Map.Entry<OpponentList, Double> entry : weights.entrySet()) {
            cumulativeWeight += entry.getValue();
            while (sample.size() < count && (sample.size() + offset) * samplingInterval <= cumulativeWeight) {
                sample.add(entry.getKey());
            }
        }
        return sample;
    }
}
