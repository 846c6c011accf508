package sabot.benchmarks;

import java.util.List;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.HostedBattle;
import sabot.host.catalog.Catalog;

/** Runs one battle through Sabot's Java API. Arguments: comma-separated robot names, and the round count. */
final class JavaApiProgram {
    private JavaApiProgram() {}

    public static void main(String[] args) {
        List<Entrant> entrants = Catalog.of().resolveAll(List.of(args[0].split(",")));
        BattleSettings settings = BattleSettings.DEFAULT.withRounds(Integer.parseInt(args[1]));
        HostedBattle.play(BattlePlan.of(settings, entrants, 1))
                .standings()
                .forEach(standing -> System.out.println(standing.toRoundedResults()));
    }
}
