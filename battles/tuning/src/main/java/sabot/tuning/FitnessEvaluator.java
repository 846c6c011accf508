package sabot.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.Series;
import sabot.arena.Terms;
import sabot.arena.challenge.Opposition.OpponentList;
import sabot.arena.challenge.Scoring;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.BattleRequest.Purpose;
import sabot.arena.store.KeyHasher;
import sabot.arena.store.Outcome;
import sabot.host.BattlePlan;
import sabot.host.Entrant;

/** Evaluates bots with common random numbers: all play the same opponents with the same seeds. */
record FitnessEvaluator(Arena arena, Terms terms, Fitness fitness, Scoring scoring) {
    /**
     * Returns the fitness of each group in each battle.
     *
     * @param groups the bots to evaluate; each battle uses one member of each group, in round-robin order
     * @param seedLabel determines the opponents and the seeds, which are independent for different labels
     */
    List<double[]> evaluate(
            List<List<Contestant>> groups,
            Map<OpponentList, Double> opponents,
            int battleCount,
            String seedLabel,
            Purpose purpose) {
        Random random =
                new Random(new KeyHasher().add(terms.seed()).add(seedLabel).toSeed());
        List<OpponentList> opponentLists = TrainTestSplit.sampleSystematically(opponents, battleCount, random);
        List<BattleRequest> requests = new ArrayList<>();
        for (int battleIndex = 0; battleIndex < opponentLists.size(); battleIndex++) {
            long seed = new KeyHasher().add(random.nextLong()).toSeed();
            for (List<Contestant> group : groups) {
                requests.add(createRequest(
                        group.get(battleIndex % group.size()), opponentLists.get(battleIndex), seed, purpose));
            }
        }
        List<Outcome> outcomes = arena.playRequests(requests);
        return IntStream.range(0, groups.size())
                .mapToObj(groupIndex -> IntStream.iterate(groupIndex, i -> i < requests.size(), i -> i + groups.size())
                        .mapToDouble(i -> fitness.evaluate(requests.get(i).plan(), outcomes.get(i), scoring))
                        .toArray())
                .toList();
    }

    private BattleRequest createRequest(Contestant bot, OpponentList opponentList, long seed, Purpose purpose) {
        List<Contestant> contestants = new ArrayList<>(List.of(bot));
        contestants.addAll(opponentList.opponents());
        List<Entrant> entrants = Series.assignDistinctDataKeys(
                contestants.stream().map(Contestant::entrant).toList());
        BattlePlan plan = BattlePlan.of(terms.settings(), entrants, seed).withBudget(terms.budget());
        return new BattleRequest(
                plan, contestants.stream().map(Contestant::label).toList(), purpose);
    }
}
