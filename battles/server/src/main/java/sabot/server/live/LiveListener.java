package sabot.server.live;

import java.util.List;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;

/** Receives the outcomes of a {@link LiveSession}, on the thread that calls {@link LiveSession#run}. */
public interface LiveListener {
    /** Called for each battle that is played to its end. */
    void onBattleFinished(BattlePlan plan, BattleResult result);

    /** Called after each round against evolving opponents. */
    void onGenerationFinished(EvolutionProgress progress);

    /** Called if a battle cannot start, with the lines of the error message, which the page shows too. */
    void onInputError(List<String> errorLines);
}
