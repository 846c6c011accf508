package sabot.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sabot.engine.BadInputException;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.catalog.BattleFile;
import sabot.host.catalog.Catalog;

/** The options that select a battle's robots, rules and seed. */
final class BattleOptions {
    private static final int RANDOM_SEED_BOUND = 1_000_000_000;

    @Parameters(
            arity = "0..*",
            paramLabel = "ROBOT",
            description =
                    "A name, or the path of a source, project, jar or team. Alternatively, a single .battle file.")
    List<String> arguments = new ArrayList<>();

    @Mixin
    RobotsOption robots = new RobotsOption();

    @Mixin
    RulesOptions rules = new RulesOptions();

    @Option(names = "--seed", paramLabel = "S", description = "Battle i, from 0, uses seed S + i (default: random).")
    @Nullable
    Long seed;

    @Mixin
    TrustOption trust = new TrustOption();

    @Mixin
    BudgetOption budget = new BudgetOption();

    /** Resolves the robots again on each call, and chooses a random seed if {@code --seed} is absent. */
    BattlePlan createPlan() {
        if (arguments.isEmpty()) {
            throw new BadInputException("a battle needs a ROBOT or a .battle file; 'sabot robots' lists them");
        }
        BattleFile battle = BattleFile.of(arguments);
        Catalog catalog = robots.createCatalog();
        List<Entrant> entrants = trust.applyTrust(catalog.resolveAll(battle.robots()), catalog);
        long firstSeed = seed != null ? seed : ThreadLocalRandom.current().nextInt(RANDOM_SEED_BOUND);
        return BattlePlan.of(rules.applyTo(battle.settings()), entrants, firstSeed)
                .withPositions(battle.positions())
                .withBudget(budget.getBudget());
    }
}
