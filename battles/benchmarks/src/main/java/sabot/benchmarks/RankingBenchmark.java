package sabot.benchmarks;

import static sabot.conformance.ToolConsole.printFormatted;

import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "ranking", description = "Times 'sabot results rank' on a million synthetic duels.")
final class RankingBenchmark implements Callable<Integer> {
    @Override
    public Integer call() throws IOException, SQLException {
        try (SabotWorkspace workspace = new SabotWorkspace()) {
            LargeStore.writeStore(workspace.resolve("large.db"), LargeStore.ENTRANT_COUNT, LargeStore.BATTLE_COUNT);
            long startNanos = System.nanoTime();
            String ranking =
                    workspace.runCommand("results", "rank", "--league", 1, "--store", "large.db", "--format", "csv");
            long rankedCount = ranking.lines().count() - 1;
            printFormatted("ranked %d entrants in %.1f s", rankedCount, (System.nanoTime() - startNanos) / 1e9);
            return rankedCount == LargeStore.ENTRANT_COUNT ? 0 : 1;
        }
    }
}
