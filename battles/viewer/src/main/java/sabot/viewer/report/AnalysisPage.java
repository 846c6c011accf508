package sabot.viewer.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sabot.arena.analysis.Analysis;
import sabot.arena.analysis.AnalysisTable;
import sabot.arena.analysis.AnalyzedBattle;
import sabot.arena.analysis.Distribution;
import sabot.arena.analysis.Finding;
import sabot.engine.BattleSettings;
import sabot.viewer.HtmlOutputFile;
import sabot.viewer.PageJson;
import sabot.viewer.PageTemplate;
import sabot.viewer.replay.ReplayLink;

/** Writes the page of {@code sabot analyze}. It plots the same {@link AnalysisTable}s that the command prints. */
public final class AnalysisPage {
    /** The number of findings that the command prints, and whose battles get a replay page. */
    public static final int TOP_FINDING_COUNT = 5;

    private record TableData(List<String> columns, List<List<@Nullable Object>> rows) {}

    /** {@code replayLinks} has a relative URL for each row of the findings, or null if its battle has no page. */
    private record AnalysisData(
            int width,
            int height,
            int mapSize,
            int battleCount,
            Map<String, TableData> tables,
            List<@Nullable String> replayLinks) {}

    private AnalysisPage() {}

    /** Returns the path for the replay of {@code battle}, which is beside {@code page}. */
    public static HtmlOutputFile getReplayFile(HtmlOutputFile page, AnalyzedBattle battle) {
        String baseName = page.path().getFileName().toString().replaceFirst("\\.\\w+$", "");
        return new HtmlOutputFile(page.path().resolveSibling(baseName + "-" + battle.id() + ".html"));
    }

    /** Returns the fragment of a replay's URL that opens it at the example of {@code finding}. */
    public static String createFragment(Finding finding) {
        return ReplayLink.createFragment(finding.round(), finding.turn(), finding.robotIndex());
    }

    /**
     * Writes the page of an analysis of at least one battle.
     *
     * @param replayedBattleIds the battles whose replays are at {@link #getReplayFile}; the page links to these
     */
    public static void writePage(Analysis analysis, HtmlOutputFile page, Set<String> replayedBattleIds) {
        Map<String, TableData> tables = new LinkedHashMap<>();
        for (AnalysisTable table : AnalysisTable.values()) {
            tables.put(table.getKey(), new TableData(table.getColumns(), table.createRows(analysis)));
        }
        List<@Nullable String> links = new ArrayList<>();
        for (Finding finding : analysis.getFindings()) {
            links.add(replayedBattleIds.contains(finding.battle().id()) ? createLink(page, finding) : null);
        }
        BattleSettings settings = analysis.getBattles().getFirst().plan().settings();
        page.writePage(
                PageTemplate.ANALYSIS,
                PageJson.toCompressedJson(new AnalysisData(
                        settings.width(),
                        settings.height(),
                        Distribution.MAP_SIZE,
                        analysis.getBattles().size(),
                        tables,
                        links)));
    }

    private static String createLink(HtmlOutputFile page, Finding finding) {
        String fileName =
                getReplayFile(page, finding.battle()).path().getFileName().toString();
        return URLEncoder.encode(fileName, UTF_8).replace("+", "%20") + createFragment(finding);
    }
}
