package sabot.arena.analysis;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;

/** The tables of an {@link Analysis}, as {@code sabot analyze} prints them and its page plots them. */
public enum AnalysisTable {
    SUMMARY(
            "robot opponent rounds shots hits hit_rate mean_power wall_hits rams bullet_collisions score score_percentage bullet_damage_dealt ram_damage_dealt bullet_damage_taken ram_damage_taken wall_damage_taken inactivity_damage_taken team_damage_taken mean_distance radar_coverage mean_work max_work budget skipped_turns"),
    DISTANCES("robot opponent min_distance max_distance shots hits hit_rate"),
    ROUNDS("robot opponent round shots hits hit_rate score"),
    GUESS_FACTORS("robot opponent guess_factor shots hits visits"),
    STATES("robot opponent state turns share"),
    POSITIONS("robot opponent x y hits_taken"),
    FINDINGS("robot opponent situation points percentage battle round turn robot_index"),
    PROFILE("robot method self_work total_work self_share total_share");

    private static final int RATIO_DECIMALS = 4;

    private final String columnNames;

    AnalysisTable(String columnNames) {
        this.columnNames = columnNames;
    }

    public List<String> getColumns() {
        return List.of(columnNames.split(" ", -1));
    }

    /** Returns this table's key in JSON, such as {@code guess_factors}. */
    public String getKey() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Returns the rows, whose cells are text, rounded numbers, or null for a mean of no samples. A table by matchup has
     * the bot's rows and then the opponent's, for each of {@link Analysis#getMatchups}.
     */
    public List<List<@Nullable Object>> createRows(Analysis analysis) {
        Rows rows = new Rows();
        switch (this) {
            case FINDINGS -> analysis.getFindings().forEach(finding -> addFinding(rows, finding));
            case PROFILE -> addProfile(rows, analysis.getProfile());
            default -> {
                for (Matchup matchup : analysis.getMatchups()) {
                    BattlePlan plan = analysis.getBattles().getFirst().plan();
                    addMatchup(rows, matchup, plan);
                    addMatchup(rows, matchup.swapSides(), plan);
                }
            }
        }
        return rows.collectedRows;
    }

    /** Returns the name that the command line takes, such as {@code guess-factors}. */
    @Override
    public String toString() {
        return getKey().replace('_', '-');
    }

    private void addMatchup(Rows rows, Matchup matchup, BattlePlan plan) {
        MatchupStatistics statistics = matchup.robotStatistics();
        rows.prefixCells = List.of(matchup.robot(), matchup.opponent());
        switch (this) {
            case SUMMARY -> addSummary(rows, matchup, plan.budget());
            case DISTANCES -> addDistances(rows, statistics);
            case ROUNDS -> addRounds(rows, statistics);
            case GUESS_FACTORS -> addGuessFactors(rows, statistics);
            case STATES ->
                statistics
                        .getTurnsByState()
                        .forEach((state, turnCount) -> rows.add(
                                state,
                                turnCount,
                                round(turnCount / statistics.getSum(Metric.ACTIVE_TURNS), RATIO_DECIMALS)));
            case POSITIONS -> addPositions(rows, statistics, plan.settings());
            case FINDINGS, PROFILE -> throw new IllegalStateException(this + " has no rows by matchup");
        }
    }

    private static void addSummary(Rows rows, Matchup matchup, long budget) {
        MatchupStatistics statistics = matchup.robotStatistics();
        Function<Metric, Long> getCount = metric -> (long) statistics.getSum(metric);
        Function<Metric, @Nullable BigDecimal> getRoundedSum = metric -> round(statistics.getSum(metric), 2);
        rows.add(
                getCount.apply(Metric.ROUNDS),
                getCount.apply(Metric.SHOTS),
                getCount.apply(Metric.HITS),
                round(statistics.getHitRate(), RATIO_DECIMALS),
                round(statistics.getMeanPower(), 3),
                getCount.apply(Metric.WALL_HITS),
                getCount.apply(Metric.RAMS),
                getCount.apply(Metric.BULLET_COLLISIONS),
                getRoundedSum.apply(Metric.SCORE),
                round(matchup.getScorePercentage(), 2),
                getRoundedSum.apply(Metric.BULLET_DAMAGE_DEALT),
                getRoundedSum.apply(Metric.RAM_DAMAGE_DEALT),
                getRoundedSum.apply(Metric.BULLET_DAMAGE_TAKEN),
                getRoundedSum.apply(Metric.RAM_DAMAGE_TAKEN),
                getRoundedSum.apply(Metric.WALL_DAMAGE_TAKEN),
                getRoundedSum.apply(Metric.INACTIVITY_DAMAGE_TAKEN),
                getRoundedSum.apply(Metric.TEAM_DAMAGE_TAKEN),
                round(statistics.getMeanDistance(), 1),
                round(statistics.getRadarCoverage(), RATIO_DECIMALS),
                round(statistics.getMeanWork(), 0),
                statistics.getMaxWork(),
                budget,
                getCount.apply(Metric.SKIPPED_TURNS));
    }

    private static void addDistances(Rows rows, MatchupStatistics statistics) {
        for (int bin = 0; bin < statistics.getBinCount(Distribution.SHOTS_BY_DISTANCE); bin++) {
            double shotCount = statistics.getSum(Distribution.SHOTS_BY_DISTANCE, bin);
            double hitCount = statistics.getSum(Distribution.HITS_BY_DISTANCE, bin);
            if (shotCount > 0) {
                rows.add(
                        bin * Distribution.DISTANCE_BIN_WIDTH,
                        (bin + 1) * Distribution.DISTANCE_BIN_WIDTH,
                        (long) shotCount,
                        (long) hitCount,
                        round(hitCount / shotCount, RATIO_DECIMALS));
            }
        }
    }

    private static void addRounds(Rows rows, MatchupStatistics statistics) {
        for (int round = 0; round < statistics.getBinCount(Distribution.SCORE_BY_ROUND); round++) {
            double shotCount = statistics.getSum(Distribution.SHOTS_BY_ROUND, round);
            double hitCount = statistics.getSum(Distribution.HITS_BY_ROUND, round);
            rows.add(
                    round,
                    (long) shotCount,
                    (long) hitCount,
                    round(hitCount / shotCount, RATIO_DECIMALS),
                    round(statistics.getSum(Distribution.SCORE_BY_ROUND, round), 2));
        }
    }

    private static void addGuessFactors(Rows rows, MatchupStatistics statistics) {
        for (int bin = 0; bin < Distribution.GUESS_FACTOR_BIN_COUNT; bin++) {
            rows.add(
                    round(Distribution.getGuessFactor(bin), 1),
                    (long) statistics.getSum(Distribution.SHOTS_BY_GUESS_FACTOR, bin),
                    (long) statistics.getSum(Distribution.HITS_BY_GUESS_FACTOR, bin),
                    (long) statistics.getSum(Distribution.VISITS_BY_GUESS_FACTOR, bin));
        }
    }

    private static void addPositions(Rows rows, MatchupStatistics statistics, BattleSettings settings) {
        for (int cell = 0; cell < statistics.getBinCount(Distribution.HITS_TAKEN_BY_CELL); cell++) {
            long hitCount = (long) statistics.getSum(Distribution.HITS_TAKEN_BY_CELL, cell);
            int column = cell % Distribution.MAP_SIZE;
            int row = cell / Distribution.MAP_SIZE;
            if (hitCount > 0) {
                rows.add(
                        round((column + 0.5) * settings.width() / Distribution.MAP_SIZE, 0),
                        round((row + 0.5) * settings.height() / Distribution.MAP_SIZE, 0),
                        hitCount);
            }
        }
    }

    private static void addFinding(Rows rows, Finding finding) {
        rows.add(
                finding.robot(),
                finding.opponent(),
                finding.situation(),
                round(finding.points(), 2),
                round(finding.percentage(), 2),
                finding.battle().id(),
                finding.round(),
                finding.turn(),
                finding.robotIndex());
    }

    private static void addProfile(Rows rows, List<MethodProfile> profile) {
        Map<String, Double> workByRobot = profile.stream()
                .collect(
                        Collectors.groupingBy(MethodProfile::robot, Collectors.summingDouble(MethodProfile::selfWork)));
        for (MethodProfile method : profile) {
            double robotWork = requireNonNull(workByRobot.get(method.robot()));
            rows.add(
                    method.robot(),
                    method.method(),
                    method.selfWork(),
                    method.totalWork(),
                    round(method.selfWork() / robotWork, RATIO_DECIMALS),
                    round(method.totalWork() / robotWork, RATIO_DECIMALS));
        }
    }

    private static @Nullable BigDecimal round(double value, int decimals) {
        return Double.isFinite(value) ? BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP) : null;
    }

    /** Collects rows, and starts each with the cells of {@code prefix}. */
    private static final class Rows {
        final List<List<@Nullable Object>> collectedRows = new ArrayList<>();
        List<String> prefixCells = List.of();

        void add(@Nullable Object... cells) {
            List<@Nullable Object> row = new ArrayList<>(prefixCells);
            row.addAll(Arrays.asList(cells));
            collectedRows.add(row);
        }
    }
}
