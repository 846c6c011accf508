package sabot.arena.challenge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import sabot.arena.Contestant;
import sabot.arena.challenge.Opposition.Group;
import sabot.arena.challenge.Opposition.OpponentList;
import sabot.arena.store.Outcome;

/** Scores the battles of an opposition, by opponent list and by single opponent. */
final class OppositionScorer {
    /**
     * One opponent in one opponent list.
     *
     * @param side the opponent's index in the battle, in which the bot has index 0
     * @param weight the share of this pairing in the overall score
     */
    record PairingSlot(OpponentList opponentList, int side, double weight) {}

    private final Scoring scoring;
    private final int rounds;
    private final ToDoubleFunction<Contestant> opponentWeights;
    private final Map<OpponentList, Double> weights;

    OppositionScorer(Opposition opposition, int rounds) {
        this.rounds = rounds;
        scoring = opposition.scoring();
        opponentWeights = opposition.computeOpponentWeights();
        weights = opposition.computeWeights();
    }

    Map<OpponentList, Double> getWeights() {
        return weights;
    }

    Map<OpponentList, Double> computeWeights(Group group) {
        return Opposition.computeWeights(List.of(group), opponentWeights);
    }

    /** Returns the pairings of each opponent, in input order. */
    Map<Contestant, List<PairingSlot>> groupSlotsByOpponent() {
        Map<Contestant, List<PairingSlot>> slots = new LinkedHashMap<>();
        for (OpponentList opponentList : weights.keySet()) {
            for (PairingSlot slot : listSlots(opponentList)) {
                slots.computeIfAbsent(opponentList.opponents().get(slot.side - 1), _ -> new ArrayList<>())
                        .add(slot);
            }
        }
        return slots;
    }

    /** Returns one score per battle of {@code opponentList}, which is the weighted mean of its pairings. */
    double[] computeScores(OpponentList opponentList, List<Outcome> outcomes) {
        double listWeight = Objects.requireNonNull(weights.get(opponentList));
        double[] scores = new double[outcomes.size()];
        for (PairingSlot slot : listSlots(opponentList)) {
            double[] slotScores = computeScores(slot, outcomes);
            for (int i = 0; i < scores.length; i++) {
                scores[i] += slot.weight / listWeight * slotScores[i];
            }
        }
        return scores;
    }

    /** Returns one score per battle against the opponent in {@code slot}. */
    double[] computeScores(PairingSlot slot, List<Outcome> outcomes) {
        return scoring.computeScores(
                outcomes.stream()
                        .map(outcome -> outcome.selectSides(0, slot.side))
                        .toList(),
                rounds);
    }

    private List<PairingSlot> listSlots(OpponentList opponentList) {
        double listWeight = Objects.requireNonNull(weights.get(opponentList));
        double totalWeight =
                opponentList.opponents().stream().mapToDouble(opponentWeights).sum();
        List<PairingSlot> slots = new ArrayList<>();
        for (Contestant opponent : opponentList.opponents()) {
            double share = opponentWeights.applyAsDouble(opponent) / totalWeight;
            slots.add(new PairingSlot(opponentList, slots.size() + 1, listWeight * share));
        }
        return slots;
    }
}
