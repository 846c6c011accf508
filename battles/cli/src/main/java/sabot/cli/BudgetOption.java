package sabot.cli;

import picocli.CommandLine.Option;
import sabot.host.BattlePlan;

/** The {@code --budget} option: the bytecode instructions that a robot may run per turn. */
final class BudgetOption {
    @Option(
            names = "--budget",
            paramLabel = "N|rumble",
            description = "Bytecode instructions that a robot may run in a turn (default: rumble, which is "
                    + BattlePlan.DEFAULT_BUDGET + ").")
    String budgetArgument = "rumble";

    long getBudget() {
        return BattlePlan.parseBudget(budgetArgument);
    }
}
