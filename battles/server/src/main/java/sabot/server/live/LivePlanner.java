package sabot.server.live;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;
import sabot.packager.project.KitLibraries;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;
import sabot.tuning.InteractiveOptimizer;
import sabot.tuning.InteractiveOptimizer.RoundStatistics;

/** Creates the plan of each battle in a {@link LiveSession}. Only {@link #computeFingerprint} is thread-safe. */
final class LivePlanner {
    private final LiveOptions options;
    private final Supplier<BattlePlan> planLoader;
    private final List<Path> sourceFiles;
    /** The first plan that could be loaded, which fixes the seed and the watched jars. */
    private volatile @Nullable BattlePlan firstPlan;

    private @Nullable InteractiveOptimizer optimizer;

    /** Throws {@link BadInputException} for any error in the plan that saving a watched source file cannot correct. */
    LivePlanner(LiveOptions options, List<String> robotArguments, Supplier<BattlePlan> planLoader) {
        this.options = options;
        this.planLoader = planLoader;
        sourceFiles = RobotFingerprint.selectSourceFiles(robotArguments);
        try {
            BattlePlan plan = loadPlan();
            if (options.evolve()) {
                // Rejects robots without tunable parameters, using a separate optimizer to keep the random sequence.
                var _ = new InteractiveOptimizer(0).createNextRoundPlan(plan);
            }
        } catch (BadInputException error) {
            if (!options.watch() || sourceFiles.stream().noneMatch(LivePlanner::hasBuildError)) {
                throw error;
            }
        }
    }

    /** Returns the plan of the battle with the zero-based {@code battleIndex}. */
    BattlePlan createPlan(int battleIndex) {
        BattlePlan loadedPlan = options.watch() ? loadPlan() : Objects.requireNonNull(firstPlan);
        BattlePlan plan = loadedPlan.withSeed(Objects.requireNonNull(firstPlan).seed() + battleIndex);
        if (optimizer != null) {
            plan = optimizer.createNextRoundPlan(plan);
        }
        return options.drive() ? addHumanRobot(plan) : plan;
    }

    /** Passes the latest round's statistics to the optimizer, and returns the mean fitness of its individuals. */
    double recordRound(List<RoundStatistics> statisticsBySide) {
        return Objects.requireNonNull(optimizer).recordRound(statisticsBySide);
    }

    /** Returns a value that changes when a file of one of the robots is saved. */
    Object computeFingerprint() throws IOException {
        BattlePlan plan = firstPlan;
        return RobotFingerprint.compute(sourceFiles, plan == null ? List.of() : plan.getRobots());
    }

    private BattlePlan loadPlan() {
        BattlePlan plan = planLoader.get();
        if (firstPlan == null) {
            firstPlan = plan;
            optimizer = options.evolve() ? new InteractiveOptimizer(plan.seed()) : null;
        }
        return plan;
    }

    private static boolean hasBuildError(Path sourceFile) {
        try {
            var _ = Catalog.of().resolve(sourceFile.toString());
            return false;
        } catch (BadInputException _) {
            return true;
        }
    }

    /**
     * Appends the human-controlled robot as the last entrant, so that the other entrants keep their start position
     * indexes.
     */
    private static BattlePlan addHumanRobot(BattlePlan plan) {
        Path classPathEntry = KitLibraries.getCodeSource(HumanControlledRobot.class);
        String className = HumanControlledRobot.class.getName();
        String hash = RobotArchive.open(classPathEntry, List.of(), className).computeContentHash();
        List<Entrant> entrants = new ArrayList<>(plan.entrants());
        entrants.add(Entrant.of(new RobotRef("You", className, classPathEntry.toString(), List.of(), hash, true)));
        return new BattlePlan(plan.settings(), entrants, plan.positions(), plan.seed(), plan.budget(), plan.data());
    }
}
