package sabot.engine;

import java.util.Arrays;

/** One tank's points in the current round, and its totals over the decided rounds. */
public final class RobotStatistics {
    enum ScoreComponent {
        // Declared in classic's order of summation, which affects rounding.
        BULLET_DAMAGE,
        RAM_DAMAGE,
        SURVIVAL,
        RAM_BONUS,
        BULLET_BONUS,
        LAST_SURVIVOR_BONUS
    }

    private static final int RANK_COUNT = 3;

    private final boolean sentry;
    private final double[] roundPoints = new double[ScoreComponent.values().length];
    private final double[] totalPoints = new double[roundPoints.length];
    private final int[] rankCounts = new int[RANK_COUNT];
    private final double[] damageByVictim;
    private boolean scoring;
    private int deathTurn;
    private long turnsAlive;

    RobotStatistics(boolean sentry, int tankCount) {
        this.sentry = sentry;
        damageByVictim = new double[tankCount];
    }

    /** Returns the points and rank counts of the decided rounds. */
    public Score getTotalScore() {
        return toScore(totalPoints, rankCounts);
    }

    /** Returns the points of the current round. Points added after the round is decided never reach the total. */
    public Score getRoundScore() {
        return toScore(roundPoints, new int[RANK_COUNT]);
    }

    void startRound() {
        cancelRound();
        scoring = true;
        deathTurn = Integer.MAX_VALUE;
    }

    void cancelRound() {
        Arrays.fill(roundPoints, 0);
        Arrays.fill(damageByVictim, 0);
        scoring = false;
    }

    void recordDeath(int turn) {
        deathTurn = turn;
    }

    long getTurnsAlive() {
        return turnsAlive;
    }

    void commitRound(int turn) {
        turnsAlive += Math.min(turn, deathTurn);
        for (int i = 0; i < roundPoints.length; i++) {
            totalPoints[i] += roundPoints[i];
        }
    }

    boolean isScoring() {
        return scoring;
    }

    void addPoints(ScoreComponent component, double points) {
        if (scoring) {
            roundPoints[component.ordinal()] += points;
        }
    }

    void recordDamage(Tank victim, double damage) {
        if (scoring) {
            damageByVictim[victim.index()] += damage;
        }
    }

    /** Returns the bullet and ram damage dealt to {@code victim} in the current round. */
    public double getDamageTo(Tank victim) {
        return damageByVictim[victim.index()];
    }

    void recordRank(int contestantsAhead) {
        if (!sentry && contestantsAhead < RANK_COUNT) {
            rankCounts[contestantsAhead]++;
        }
    }

    private Score toScore(double[] points, int[] countsByRank) {
        double sum = 0;
        for (double componentPoints : points) {
            sum += componentPoints;
        }
        return new Score(
                sentry ? 0 : sum,
                points[ScoreComponent.SURVIVAL.ordinal()],
                points[ScoreComponent.LAST_SURVIVOR_BONUS.ordinal()],
                points[ScoreComponent.BULLET_DAMAGE.ordinal()],
                points[ScoreComponent.BULLET_BONUS.ordinal()],
                points[ScoreComponent.RAM_DAMAGE.ordinal()],
                points[ScoreComponent.RAM_BONUS.ordinal()],
                countsByRank[0],
                countsByRank[1],
                countsByRank[2]);
    }
}
