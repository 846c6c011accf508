package sabot.viewer.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import sabot.arena.Contestant;
import sabot.arena.ranking.PackedScoreTable;
import sabot.arena.ranking.Ranking;
import sabot.arena.store.StoreKeys;
import sabot.arena.store.StoredComparison;
import sabot.viewer.PageJson;

/** Accumulates battles whose scores can be pooled. For each battle, add its id and then its sides in entry order. */
final class ReportSectionBuilder {
    /**
     * All battles in columnar form, for the replay commands. Each battle occupies {@code sideCount} consecutive slots.
     *
     * @param ids the concatenated ids, all of equal length
     * @param ranks the zero-based rank of the robot in each slot
     */
    record BattleColumns(int sideCount, String ids, List<Integer> ranks, List<Integer> scores) {}

    /**
     * Holds a compressed {@link RankingSummary}, and the much larger compressed {@link BattleColumns}, which a page
     * loads later.
     */
    record ReportSection(String title, int battleCount, String summary, String battles, List<IncidentRow> incidents) {}

    private final String title;
    private final int sideCount;
    private final PackedScoreTable scoreTable;
    private final StringBuilder ids = new StringBuilder();
    private final List<Integer> contestantBySlot = new ArrayList<>();
    private final List<Integer> scoreBySlot = new ArrayList<>();

    ReportSectionBuilder(String title, int sideCount, int rounds) {
        this.title = title;
        this.sideCount = sideCount;
        scoreTable = new PackedScoreTable(sideCount, rounds);
    }

    void addBattleId(String id) {
        ids.append(id);
    }

    void addSide(int contestantIndex, int score, int firsts) {
        scoreTable.addRow(contestantIndex, score, firsts);
        contestantBySlot.add(contestantIndex);
        scoreBySlot.add(score);
    }

    /** Ranks the added battles. The contestant indexes of {@link #addSide} refer to {@code contestants}. */
    Ranking computeRanking(List<Contestant> contestants) {
        return Ranking.of(contestants, scoreTable);
    }

    /**
     * Returns the section, or empty if {@code ranking} has no entries.
     *
     * @param selectedContestantIndex the index of the contestant that the page selects at first, or -1 for the winner
     * @param storedComparisons the pairs that get no {@link VersionComparison}, because they have a verdict already
     */
    Optional<ReportSection> buildSection(
            Ranking ranking,
            int selectedContestantIndex,
            List<IncidentRow> incidents,
            List<StoredComparison> storedComparisons) {
        if (ranking.entries().isEmpty()) {
            return Optional.empty();
        }
        int[] rankByIndex = new int[ranking.contestants().size()];
        Arrays.fill(rankByIndex, -1);
        for (int rank = 0; rank < ranking.entries().size(); rank++) {
            rankByIndex[ranking.entries().get(rank).index()] = rank;
        }
        CompletableFuture<String> battles =
                CompletableFuture.supplyAsync(() -> PageJson.toCompressedJson(new BattleColumns(
                        sideCount,
                        ids.substring(0, scoreTable.getBattleCount() * StoreKeys.SHORT_LENGTH),
                        contestantBySlot.stream()
                                .map(contestantIndex -> rankByIndex[contestantIndex])
                                .toList(),
                        scoreBySlot)));
        int initialRank = selectedContestantIndex < 0 ? 0 : Math.max(0, rankByIndex[selectedContestantIndex]);
        List<VersionComparison> comparisons =
                VersionComparison.findComparisons(ranking.entries(), sideCount == 2).stream()
                        .filter(pair ->
                                storedComparisons.stream().noneMatch(stored -> pair.isCoveredBy(stored, ranking)))
                        .toList();
        String summary = PageJson.toCompressedJson(RankingSummary.of(ranking, rankByIndex, initialRank, comparisons));
        return Optional.of(new ReportSection(title, scoreTable.getBattleCount(), summary, battles.join(), incidents));
    }
}
