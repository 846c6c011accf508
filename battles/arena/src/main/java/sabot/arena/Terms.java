package sabot.arena;

import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;

/**
 * The settings that all battles of one measurement share. Immutable.
 *
 * @param budget the work that a robot may do per turn, as in {@link BattlePlan}
 * @param seed the base seed, from which each battle's seed is derived
 * @param keepsData whether each battle of a series starts with the data that the previous battle saved
 */
public record Terms(BattleSettings settings, long budget, long seed, boolean keepsData) {
    /** Creates terms with the default budget and seed 1, in which saved data is not kept. */
    public static Terms of(BattleSettings settings) {
        return new Terms(settings, BattlePlan.DEFAULT_BUDGET, 1, false);
    }

    /** Returns a copy with the battle rules {@code newSettings}. */
    public Terms withSettings(BattleSettings newSettings) {
        return new Terms(newSettings, budget, seed, keepsData);
    }

    /** Returns a copy whose battle seeds are derived from {@code newSeed}. */
    public Terms withSeed(long newSeed) {
        return new Terms(settings, budget, newSeed, keepsData);
    }

    /** Returns a copy in which {@code keepsData} is true. */
    public Terms withDataKept() {
        return new Terms(settings, budget, seed, true);
    }

    /** Returns a description such as "35 rounds on 800x600". */
    public String describe() {
        return settings.rounds() + (settings.rounds() == 1 ? " round on " : " rounds on ") + settings.width() + "x"
                + settings.height() + (keepsData ? ", data kept" : "");
    }
}
