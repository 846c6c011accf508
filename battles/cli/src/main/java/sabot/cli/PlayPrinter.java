package sabot.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import sabot.cli.output.OutputFormat;
import sabot.cli.output.StderrPrinter;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.server.live.EvolutionProgress;
import sabot.server.live.LiveListener;

/** Prints the outcomes of {@code sabot play}. */
record PlayPrinter(PrintWriter out, StderrPrinter messages) implements LiveListener {
    @Override
    public void onBattleFinished(BattlePlan plan, BattleResult result) {
        out.println();
        out.println("Seed " + plan.seed());
        BattleRankingTable.create(result.standings(), plan.entrants()).print(OutputFormat.TABLE, out);
        out.flush();
        result.incidents().forEach(incident -> messages.printMessage(incident.describe()));
    }

    @Override
    public void onGenerationFinished(EvolutionProgress progress) {
        EvolutionProgress.RoundOutcome round = progress.latestRounds().getLast();
        out.printf(
                Locale.ROOT,
                "generation %d: you %s; opponents' fitness %.1f; you %d : %d opponents%n",
                progress.winCount() + progress.lossCount(),
                round.won() ? "won" : "lost",
                round.meanFitness(),
                progress.winCount(),
                progress.lossCount());
        out.flush();
    }

    @Override
    public void onInputError(List<String> errorLines) {
        errorLines.forEach(messages::printLine);
    }
}
