package sabot.tracking;

import robocode.Rules;

/** Pattern matching with play-it-forward: replays what followed the best match for an enemy's latest movement. */
final class PatternMatcherPath extends Course {
    /** The number of turns that are compared. */
    private static final int PATTERN_LENGTH = 24;

    /** More recent matches are trivial, and too few turns follow them. */
    private static final int MIN_MATCH_AGE = 20;

    /** Scales the turn rate so that its maximum weighs as much as the maximum velocity. */
    private static final double TURN_RATE_WEIGHT = Rules.MAX_VELOCITY / Rules.MAX_TURN_RATE_RADIANS;

    private final Enemy enemy;
    private final int matchAge;
    private int stepCount;

    PatternMatcherPath(Enemy enemy, Field field) {
        super(enemy.latest(), field);
        this.enemy = enemy;
        matchAge = findBestMatchAge(enemy);
    }

    /** Returns whether {@code enemy} has enough sightings, with no gap in the latest {@link #PATTERN_LENGTH}. */
    static boolean hasEnoughHistory(Enemy enemy) {
        return enemy.sightings() >= MIN_MATCH_AGE + PATTERN_LENGTH
                && enemy.latest().turn - enemy.sighting(PATTERN_LENGTH).turn == PATTERN_LENGTH;
    }

    /** Replays the next sighting after the match. After the latest sighting, it restarts from the match. */
    @Override
    protected void step() {
        Sighting earlier = enemy.sighting(matchAge - 1 - stepCount++ % matchAge);
        move(earlier.turnRateRadians, earlier.velocity);
    }

    private static int findBestMatchAge(Enemy enemy) {
        int bestAge = MIN_MATCH_AGE;
        double minDifference = Double.POSITIVE_INFINITY;
        for (int age = MIN_MATCH_AGE; age + PATTERN_LENGTH <= enemy.sightings(); age++) {
            double difference = 0;
            for (int i = 0; i < PATTERN_LENGTH && difference < minDifference; i++) {
                Sighting recent = enemy.sighting(i);
                Sighting earlier = enemy.sighting(age + i);
                difference += Math.abs(recent.velocity - earlier.velocity)
                        + TURN_RATE_WEIGHT * Math.abs(recent.turnRateRadians - earlier.turnRateRadians);
            }
            if (difference < minDifference) {
                minDifference = difference;
                bestAge = age;
            }
        }
        return bestAge;
    }
}
