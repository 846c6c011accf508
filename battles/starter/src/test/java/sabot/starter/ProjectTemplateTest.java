package sabot.starter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.HostedBattle;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.CatalogOptions;

class ProjectTemplateTest {
    @ParameterizedTest
    @CsvSource({
        "SIMPLE, ab.Gnat 1.0*, sample.Target",
        "MELEE, ab.Gnat 1.0*, sample.Fire sample.Crazy sample.Corners",
        "TEAM, ab.GnatTeam 1.0, sampleteam.MyFirstTeam"
    })
    void newProjectWinsWithNoWarningOrIncident(
            ProjectTemplate template, String expectedName, String opponents, @TempDir Path directory)
            throws IOException {
        ProjectGenerator.writeSources(template, BotName.of("ab.Gnat"), directory);
        List<String> warnings = new ArrayList<>();
        Catalog catalog = new Catalog(
                List.of(),
                CatalogOptions.DEFAULT
                        .withCacheDirectory(directory.resolve(".cache"))
                        .withWarningListener(warnings::add));
        List<Entrant> entrants = new ArrayList<>(List.of(catalog.resolve(directory.toString())));
        entrants.addAll(catalog.resolveAll(List.of(opponents.split(" "))));

        BattleResult result = HostedBattle.play(BattlePlan.of(BattleSettings.DEFAULT.withRounds(3), entrants, 1));

        assertEquals(expectedName, entrants.getFirst().name());
        assertEquals(List.of(), warnings);
        assertEquals(List.of(), result.incidents());
        double ownScore = result.standings().getFirst().score().total();
        assertTrue(result.standings().stream()
                .skip(1)
                .allMatch(other -> other.score().total() < ownScore));
    }
}
