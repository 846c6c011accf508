package sabot.engine;

import java.util.BitSet;

/**
 * Searches a list in shuffled order, for example for the tanks that a bullet hits. The order matters only if several
 * elements match, so the generator always advances, but the permutation is computed only in that case.
 */
final class LazyShuffle {
    private final BattleRandom random;
    private final BattleRandom replayRandom = new BattleRandom(0);
    private int[] matches = new int[16];
    private int matchCount;
    private int size;
    private long seed;

    LazyShuffle(BattleRandom random) {
        this.random = random;
    }

    /** Starts a search through a list of {@code listSize} elements. */
    void startSearch(int listSize) {
        size = listSize;
        matchCount = 0;
        seed = random.getContinuationSeed();
        random.skipShuffle(listSize);
        if (matches.length < listSize) {
            matches = new int[2 * listSize];
        }
    }

    void addMatch(int index) {
        matches[matchCount++] = index;
    }

    /** Sorts the matches into shuffled order, and returns their count. */
    int sortMatches() {
        if (matchCount > 1) {
            sortByReplay();
        }
        return matchCount;
    }

    int getMatch(int matchIndex) {
        return matches[matchIndex];
    }

    private void sortByReplay() {
        BitSet matched = new BitSet(size);
        for (int i = 0; i < matchCount; i++) {
            matched.set(matches[i]);
        }
        replayRandom.setSeed(seed);
        replayRandom.shuffle(matches, size);
        int keptCount = 0;
        for (int i = 0; i < size; i++) {
            if (matched.get(matches[i])) {
                matches[keptCount++] = matches[i];
            }
        }
    }
}
