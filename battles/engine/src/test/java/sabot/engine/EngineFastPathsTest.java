package sabot.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robocode.util.Utils;

/** Compares each of the engine's fast paths with its reference computation. */
class EngineFastPathsTest {
    @Property(seed = "1", tries = 200)
    void shuffleEqualsCollectionsShuffle(@ForAll long seed, @ForAll @IntRange(max = 600) int size) {
        Random reference = new Random(seed);
        List<Integer> expected = createShuffledIndexes(size, reference);
        BattleRandom shufflingRandom = new BattleRandom(seed);
        int[] order = new int[size];
        shufflingRandom.shuffle(order, size);
        BattleRandom skippingRandom = new BattleRandom(seed);
        skippingRandom.skipShuffle(size);

        assertEquals(expected, Arrays.stream(order).boxed().toList());
        long next = reference.nextLong();
        assertEquals(next, shufflingRandom.nextLong());
        assertEquals(next, skippingRandom.nextLong());
    }

    @Test
    void skippedShuffleRepeatsARejectedDraw() {
        // This seed is two draws before the maximum state, whose 31 bits nextInt(3) rejects.
        long seed = BattleRandom.toBattleSeed(~0x5DEECE66DL);
        Random reference = new Random(seed);
        createShuffledIndexes(4, reference);
        BattleRandom skippingRandom = new BattleRandom(seed);
        skippingRandom.skipShuffle(4);

        Random fourDrawRandom = new Random(seed);
        IntStream.range(0, 4).forEach(_ -> fourDrawRandom.nextInt());
        long afterFourDraws = fourDrawRandom.nextLong();
        assertEquals(afterFourDraws, reference.nextLong());
        assertEquals(afterFourDraws, skippingRandom.nextLong());
    }

    @Property(seed = "2", tries = 100)
    void lazyShuffleOrdersItsMatchesAsAWholeShuffleWould(@ForAll long seed, @ForAll @IntRange(max = 40) int size) {
        LazyShuffle shuffle = new LazyShuffle(new BattleRandom(seed));
        shuffle.startSearch(size);
        IntStream.range(0, size).filter(index -> index % 3 == 0).forEach(shuffle::addMatch);

        assertEquals(
                createShuffledIndexes(size, new Random(seed)).stream()
                        .filter(index -> index % 3 == 0)
                        .toList(),
                IntStream.range(0, shuffle.sortMatches())
                        .mapToObj(shuffle::getMatch)
                        .toList());
    }

    @Property(seed = "3", tries = 50)
    void battleSeedReproducesAnyRandomStream(@ForAll long seed) {
        assertEquals(
                new Random(seed).nextLong(),
                BattleRandom.forBattle(BattleRandom.toBattleSeed(seed)).nextLong());
    }

    @Property(seed = "4")
    void anglesAreNormalizedAsTheApiDoes(@ForAll @DoubleRange(min = -30, max = 30) @Scale(14) double radians) {
        assertEquals(Utils.normalAbsoluteAngle(radians), Angles.normalizeAbsolute(radians));
        assertEquals(Utils.normalRelativeAngle(radians), Angles.normalizeRelative(radians));
    }

    @ParameterizedTest
    @ValueSource(
            doubles = {
                -0.0,
                Math.PI,
                -Math.PI,
                Math.TAU,
                -Math.TAU,
                2 * Math.TAU,
                -1e-20,
                Double.NaN,
                Double.NEGATIVE_INFINITY
            })
    void boundaryAnglesAreNormalizedAsTheApiDoes(double radians) {
        anglesAreNormalizedAsTheApiDoes(radians);
    }

    @Test
    void fastRadarIntersectionEqualsExactIntersection() {
        List<TankSpec> specs = List.of(createTankSpec("a"), createTankSpec("b"));
        Battle battle = new Battle(BattleSettings.DEFAULT, specs, List.of(), new BattleRandom(0));
        Tank scanner = battle.tanks().get(0);
        Tank target = battle.tanks().get(1);
        Random random = new Random(5);
        int intersectionCount = 0;
        for (int i = 0; i < 200_000; i++) {
            double start = i % 7 == 0 ? random.nextInt(4) * Math.PI / 2 : random.nextDouble(Math.TAU);
            double sweep = i % 5 == 0 ? 0 : Math.toRadians(random.nextDouble(-75, 75)) / Math.pow(10, i % 3);
            double bearing =
                    start + sweep * random.nextDouble(-0.5, 1.5) + random.nextGaussian() * (i % 2 == 0 ? 0.03 : 1);
            double distance = random.nextDouble(i % 11 == 0 ? 80 : 1300);
            scanner.setPose(2500, 2500, start);
            scanner.radar.recordStartHeading();
            scanner.setGunAndRadarHeadings(start, Angles.normalizeAbsolute(start + sweep));
            scanner.radar.updateArc();
            target.setPose(2500 + distance * Math.sin(bearing), 2500 + distance * Math.cos(bearing), 0);

            boolean exact = scanner.radar.intersectsExactly(target.boundingBox);
            assertEquals(exact, scanner.radar.intersects(target.boundingBox), "case " + i);
            intersectionCount += exact ? 1 : 0;
        }
        assertTrue(
                intersectionCount > 50_000 && intersectionCount < 150_000,
                "expected both results to be frequent; intersection count: " + intersectionCount);
    }

    private static TankSpec createTankSpec(String name) {
        return new TankSpec(name, null, name, true, false, false);
    }

    private static List<Integer> createShuffledIndexes(int size, Random random) {
        List<Integer> list = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(list, random);
        return list;
    }
}
