package sabot.sandbox.hooks;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hooks that run the JDK's parallel operations sequentially, since the common pool has platform threads. */
@SuppressWarnings("UnusedVariable")
public final class SequentialHooks {
    private SequentialHooks() {}

    public static Stream<?> parallelStream(Collection<?> collection) {
        return collection.stream();
    }

    public static BaseStream<?, ?> parallel(BaseStream<?, ?> stream) {
        return stream;
    }

    /** Replaces the {@code parallel} argument of a stream factory. */
    public static boolean disableParallelism(boolean parallel) {
        return false;
    }

    /** Replaces the {@code parallelismThreshold} argument of a bulk operation of {@code ConcurrentHashMap}. */
    public static long disableParallelism(long parallelismThreshold) {
        return Long.MAX_VALUE;
    }

    public static BigInteger parallelMultiply(BigInteger left, BigInteger right) {
        return left.multiply(right);
    }

    public static <T> void parallelPrefix(T[] array, BinaryOperator<T> operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static <T> void parallelPrefix(T[] array, int fromIndex, int toIndex, BinaryOperator<T> operator) {
        getPrefixIndexes(fromIndex, toIndex, array.length)
                .forEach(i -> array[i] = operator.apply(array[i - 1], array[i]));
    }

    public static void parallelPrefix(int[] array, IntBinaryOperator operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static void parallelPrefix(int[] array, int fromIndex, int toIndex, IntBinaryOperator operator) {
        getPrefixIndexes(fromIndex, toIndex, array.length)
                .forEach(i -> array[i] = operator.applyAsInt(array[i - 1], array[i]));
    }

    public static void parallelPrefix(long[] array, LongBinaryOperator operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static void parallelPrefix(long[] array, int fromIndex, int toIndex, LongBinaryOperator operator) {
        getPrefixIndexes(fromIndex, toIndex, array.length)
                .forEach(i -> array[i] = operator.applyAsLong(array[i - 1], array[i]));
    }

    public static void parallelPrefix(double[] array, DoubleBinaryOperator operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static void parallelPrefix(double[] array, int fromIndex, int toIndex, DoubleBinaryOperator operator) {
        getPrefixIndexes(fromIndex, toIndex, array.length)
                .forEach(i -> array[i] = operator.applyAsDouble(array[i - 1], array[i]));
    }

    private static IntStream getPrefixIndexes(int fromIndex, int toIndex, int length) {
        return IntStream.range(Objects.checkFromToIndex(fromIndex, toIndex, length) + 1, toIndex);
    }

    public static void sort(Comparable<?>[] array) {
        Arrays.sort(array);
    }

    public static void sort(Comparable<?>[] array, int fromIndex, int toIndex) {
        Arrays.sort(array, fromIndex, toIndex);
    }
}
