package sabot.common;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Standard competition ranking: equal scores share a rank, and the next rank skips, as in 1, 2, 2, 4. */
public final class Ranks {
    private Ranks() {}

    /** Returns the rank of each item, by index. The highest score has rank 1, and NaN ranks last. */
    public static <T> int[] compute(List<T> items, ToDoubleFunction<? super T> score) {
        // Negated, since an ascending sort puts NaN last. Subtraction gives 0.0 and -0.0 the same key.
        double[] keys = items.stream()
                .mapToDouble(item -> 0.0 - score.applyAsDouble(item))
                .toArray();
        List<Integer> indexesByDescendingScore = IntStream.range(0, keys.length)
                .boxed()
                .sorted((a, b) -> Double.compare(keys[a], keys[b]))
                .toList();
        int[] ranks = new int[keys.length];
        for (int position = 0; position < ranks.length; position++) {
            int index = indexesByDescendingScore.get(position);
            int previousIndex = indexesByDescendingScore.get(Math.max(0, position - 1));
            boolean isTied = position > 0 && Double.compare(keys[index], keys[previousIndex]) == 0;
            ranks[index] = isTied ? ranks[previousIndex] : position + 1;
        }
        return ranks;
    }
}
