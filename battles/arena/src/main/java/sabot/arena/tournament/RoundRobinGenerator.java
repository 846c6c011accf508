package sabot.arena.tournament;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates the battles of one season, in which every pair of entrants meets. Any prefix of the sequence gives each
 * entrant about the same number of random opponents, so an incomplete season is an unbiased sample.
 */
public final class RoundRobinGenerator {
    private RoundRobinGenerator() {}

    /**
     * Generates a round robin between blocks of entrants. The battles between two blocks are consecutive, so a worker
     * needs only the code of those robots at a time.
     */
    static Iterator<List<Integer>> generateDuels(int entrantCount, int blockSize, Random random) {
        List<Integer> shuffledIndexes = shuffleIndexes(entrantCount, random);
        int blockCount = Math.ceilDiv(entrantCount, blockSize);
        List<List<Integer>> blocks = IntStream.range(0, blockCount)
                .mapToObj(i -> shuffledIndexes.subList(i * blockSize, Math.min(entrantCount, (i + 1) * blockSize)))
                .toList();
        // In round r, blocks i and j meet if i + j = r (mod blockCount). If i = j, the entrants of that block play each
        // other.
        return IntStream.range(0, blockCount)
                .boxed()
                .flatMap(round -> IntStream.range(0, blockCount)
                        .filter(i -> i <= Math.floorMod(round - i, blockCount))
                        .boxed()
                        .flatMap(i -> generatePairs(blocks.get(i), blocks.get(Math.floorMod(round - i, blockCount)))))
                .iterator();
    }

    private static Stream<List<Integer>> generatePairs(List<Integer> firstBlock, List<Integer> secondBlock) {
        boolean isSameBlock = firstBlock.equals(secondBlock);
        return firstBlock.stream()
                .flatMap(a -> secondBlock.stream()
                        .filter(b -> !isSameBlock || a < b)
                        .map(b -> List.of(Math.min(a, b), Math.max(a, b))));
    }

    /** Fills each melee greedily with the entrants that have met the fewest of its current members. */
    public static Iterator<List<Integer>> generateMelees(int entrantCount, int sideCount, Random random) {
        BitSet[] previousOpponents = new BitSet[entrantCount];
        for (int i = 0; i < entrantCount; i++) {
            previousOpponents[i] = new BitSet();
            previousOpponents[i].set(i);
        }
        int[] battleCounts = new int[entrantCount];
        return Stream.generate(() ->
                        generateNextMelee(previousOpponents, battleCounts, Math.min(sideCount, entrantCount), random))
                .takeWhile(members -> !members.isEmpty())
                .iterator();
    }

    /** Returns an empty list if every pair has met. */
    private static List<Integer> generateNextMelee(
            BitSet[] previousOpponents, int[] battleCounts, int sideCount, Random random) {
        List<Integer> candidates = shuffleIndexes(previousOpponents.length, random);
        int[] priorities = new int[previousOpponents.length];
        for (int i = 0; i < previousOpponents.length; i++) {
            priorities[i] = previousOpponents[i].cardinality() < previousOpponents.length ? 1 : 0;
        }
        if (IntStream.of(priorities).sum() == 0) {
            return List.of();
        }
        List<Integer> members = new ArrayList<>();
        while (members.size() < sideCount) {
            int bestCandidate = candidates.getFirst();
            for (int candidate : candidates) {
                if (priorities[candidate] > priorities[bestCandidate]
                        || (priorities[candidate] == priorities[bestCandidate]
                                && battleCounts[candidate] < battleCounts[bestCandidate])) {
                    bestCandidate = candidate;
                }
            }
            candidates.remove(Integer.valueOf(bestCandidate));
            members.add(bestCandidate);
            for (int candidate : candidates) {
                priorities[candidate] += previousOpponents[bestCandidate].get(candidate) ? 0 : 2;
            }
        }
        for (int member : members) {
            battleCounts[member]++;
            members.forEach(previousOpponents[member]::set);
        }
        return members.stream().sorted().toList();
    }

    private static List<Integer> shuffleIndexes(int entrantCount, Random random) {
        List<Integer> shuffledIndexes =
                new ArrayList<>(IntStream.range(0, entrantCount).boxed().toList());
        Collections.shuffle(shuffledIndexes, random);
        return shuffledIndexes;
    }
}
