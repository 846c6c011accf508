package sabot.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class RuleSetTest {
    private double energy = 100;
    private final Fact energyLow = Fact.of("energy low", () -> energy < 20);

    private RuleSet<String> createRules(double traitStrength) {
        return RuleSet.when(energyLow.and(Fact.trait("cowardly", traitStrength)), "flee")
                .when(energyLow, "hide")
                .otherwise("fight");
    }

    @Test
    void firesTheFirstRuleWhoseConditionHolds() {
        RuleSet<String> ruleSet = createRules(0.9);
        assertEquals("otherwise: fight", ruleSet.decide().toString());
        energy = 5;
        assertEquals("energy low and cowardly: flee", ruleSet.decide().toString());
        assertEquals("hide", createRules(0.1).decide().action);
    }

    @Test
    void toStringListsTheRulesInOrder() {
        assertEquals(
                "energy low and cowardly: flee\nenergy low: hide\notherwise: fight",
                createRules(0).toString());
    }

    @Test
    void toStringParenthesizesMixedOperators() {
        Fact alwaysTrue = Fact.of("a", () -> true);
        Fact alwaysFalse = Fact.of("b", () -> false);
        Fact mixed = alwaysTrue
                .or(alwaysFalse)
                .and(Fact.not(alwaysTrue.and(alwaysFalse)))
                .and(alwaysTrue);
        assertEquals("(a or b) and not (a and b) and a", mixed.toString());
        assertTrue(mixed.holds());
        assertFalse(alwaysFalse.or(Fact.not(alwaysTrue)).holds());
    }
}
