package sabot.host.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.engine.BadInputException;
import sabot.host.Entrant;
import sabot.sandbox.archive.RobotArchive;

class CatalogTest {
    @TempDir
    Path directory;

    @Test
    void samplesAreAlwaysFoundAndHaveNoStar() {
        Catalog catalog = Catalog.of();
        for (String name : List.of("sample.Walls", "sampleex.AlienComposition", "samplesentry.BorderGuard")) {
            assertEquals(name, catalog.resolve(name).name());
        }
        Entrant team = catalog.resolve("sampleteam.MyFirstTeam");
        assertTrue(team.team());
        assertEquals("sampleteam.MyFirstLeader", getMemberNames(team).getFirst());
        assertEquals(5, team.members().size());
        assertTrue(catalog.findRobot("sampleteam.Point").isEmpty());
        assertEquals(List.of(), catalog.getProblems());
    }

    @ParameterizedTest
    @CsvSource({"1.9,1.10", "1.2,1.2.1", "1.2b,1.2", "1.2a,1.2b", "9,10", "2.0,FF1.6", "1.0,[1.0]", "3.0,''"})
    void nameWithoutVersionSelectsHighestVersion(String lower, String higher) throws IOException {
        Path low = new TestJarBuilder().addRobot("ab/Gnat", lower).writeJar(directory.resolve("low.jar"));
        Path high = new TestJarBuilder().addRobot("ab/Gnat", higher).writeJar(directory.resolve("high.jar"));
        for (Catalog catalog : List.of(Catalog.of(low, high), Catalog.of(high, low))) {
            assertEquals(
                    ("ab.Gnat " + higher).strip(), catalog.resolve("ab.Gnat").name());
            assertEquals("ab.Gnat " + lower, catalog.resolve("ab.Gnat " + lower).name());
        }
    }

    @ParameterizedTest
    @CsvSource({"1.8.1.0,false", "1.8.2.0 Beta,false", "1.3 Beta 2,false", "1.8.2,true", "1.10.3,true", "1.2.6A,true"})
    void createsDataFilesFromRobocodeVersion182(String robocodeVersion, boolean creates) {
        assertEquals(creates, VersionComparator.createsDataFiles(robocodeVersion));
    }

    @Test
    void distinguishesDevelopmentRobotFromItsJar() throws IOException {
        new TestJarBuilder().addRobot("my/Moth", "0.3").writeDirectory(directory);
        new TestJarBuilder().addRobot("my/Moth", "0.2").writeJar(directory.resolve("moth.jar"));
        Catalog catalog = Catalog.of(directory);
        assertEquals("my.Moth 0.3*", catalog.resolve("my.Moth*").name());
        assertEquals("my.Moth 0.3*", catalog.resolve("my.Moth 0.3*").name());
        assertEquals("my.Moth 0.2", catalog.resolve("my.Moth").name());
    }

    @Test
    void teamPrefersMembersInItsOwnJarAndNestedJars() throws IOException {
        new TestJarBuilder().addRobot("ab/Gnat", "9").writeJar(directory.resolve("a.jar"));
        new TestJarBuilder().addRobot("ef/Wasp", "3").writeJar(directory.resolve("b.jar"));
        Path jar = new TestJarBuilder()
                .addClass("ab/Gnat", "robocode/TeamRobot")
                .addFile(
                        "bee.jar",
                        new TestJarBuilder().addRobot("cd/Bee", "[1.0]").toByteArray())
                .addText("ab/Swarm.team", "team.version=1.0\r\nteam.members=ab.Gnat 9*, cd.Bee [1.0],ef.Wasp 3\r\n")
                .writeJar(directory.resolve("swarm.jar"));
        for (String text : List.of("ab.Swarm", "ab.Swarm 1.0", jar.toString())) {
            Entrant team = Catalog.of(directory).resolve(text);
            assertEquals("ab.Swarm 1.0", team.name());
            assertEquals(List.of("ab.Gnat", "cd.Bee [1.0]", "ef.Wasp 3"), getMemberNames(team));
            assertTrue(
                    RobotArchive.open(team.members().get(1).robot()).getPaths().contains("cd/Bee.class"));
        }
    }

    @Test
    void reportsMissingTeamMember() throws IOException {
        new TestJarBuilder()
                .addText("ab/Swarm.team", "team.members=sample.Walls,ab.Gone 1")
                .writeDirectory(directory);
        assertEquals(
                "team ab.Swarm has a missing member, ab.Gone 1", getResolveError(Catalog.of(directory), "ab.Swarm"));
    }

    @Test
    void resolvesClassTeamDirectoryAndSourcePaths() throws IOException {
        TestJarBuilder files =
                new TestJarBuilder().addClass("my/Base", "robocode/Robot").addClass("my/deep/Moth", "my/Base");
        files.addText("my/Pair.team", "team.members=my.deep.Moth*,sample.Walls").writeDirectory(directory);
        Path compiled = files.writeJar(directory.resolve("compiled"));
        Path source = Files.createFile(directory.resolve("Moth.java"));
        Catalog catalog = new Catalog(List.of(), _ -> compiled);
        assertEquals(
                "my.deep.Moth*",
                catalog.resolve(directory + "/my/deep/Moth.class").name());
        assertEquals("my.deep.Moth*", catalog.resolve(source.toString()).name());
        assertEquals("my.Pair", catalog.resolve(directory.toString()).name());
        assertEquals(
                List.of("my.deep.Moth*", "sample.Walls"), getMemberNames(catalog.resolve(directory + "/my/Pair.team")));
    }

    @Test
    void readsAllTeamMembersOrRejectsTheFile() throws IOException {
        Path upperCaseFile =
                Files.writeString(directory.resolve("Pair.TEAM"), "team.members=sample.Walls,\\\n sample.Fire");
        assertEquals(
                List.of("sample.Walls", "sample.Fire"),
                getMemberNames(Catalog.of().resolve(upperCaseFile.toString())));
        Path wrapped = Files.writeString(directory.resolve("Cut.team"), "team.members=sample.Walls,\n sample.Fire");
        String message = assertThrows(
                        BadInputException.class, () -> Catalog.of().resolve(wrapped.toString()))
                .getMessage();
        assertTrue(message.contains("'sample.Fire' is not key=value"), message);
    }

    @Test
    void jarFileNameSelectsAmongSeveralRobots() throws IOException {
        TestJarBuilder twoRobots = new TestJarBuilder().addRobot("ab/Gnat", "1").addRobot("ab/Midge", "1");
        assertEquals(
                "ab.Midge 1",
                Catalog.of()
                        .resolve(twoRobots
                                .writeJar(directory.resolve("ab.Midge_1.jar"))
                                .toString())
                        .name());
        assertTrue(getResolveError(
                        Catalog.of(),
                        twoRobots.writeJar(directory.resolve("two.jar")).toString())
                .contains("ab.Gnat 1, ab.Midge 1"));
    }

    @ParameterizedTest
    @CsvSource({"sample.Wals", "walls", "Sample.WALLS", "sample.Walls 1.0", "samples.Walls"})
    void suggestsSimilarNames(String query) {
        assertEquals(
                "no robot named '" + query + "'; did you mean sample.Walls?", getResolveError(Catalog.of(), query));
    }

    @Test
    void reportsInvalidJarsAndIndexesTheOthers() throws IOException {
        Files.writeString(directory.resolve("ab.Page_1.jar"), "<html>");
        new TestJarBuilder().addClass("ab/Bare", "robocode/Robot").writeJar(directory.resolve("bare.jar"));
        new TestJarBuilder().addRobot("ab/" + "N".repeat(33), "1").writeJar(directory.resolve("long.jar"));
        new TestJarBuilder().addRobot("ab/Gnat", "1").writeJar(directory.resolve("good.jar"));
        Catalog catalog = Catalog.of(directory);
        assertEquals(3, catalog.getProblems().size());
        assertEquals("ab.Gnat 1", catalog.resolve("ab.Gnat").name());
        assertTrue(getResolveError(catalog, "ab.Page 1").contains("ab.Page_1.jar is not a jar"));
        assertTrue(getResolveError(catalog, "ab.Bare").contains("needs the file ab/Bare.properties"));
    }

    @Test
    void onlyRobotsAreListed() throws IOException {
        new TestJarBuilder()
                .addClass("my/Plain", "java/lang/Object", "robocode/robotinterfaces/IBasicRobot")
                .addClass("my/Helper", "java/lang/Object")
                .addClass("my/Loop", "my/Loop")
                .writeDirectory(directory);
        Catalog catalog = Catalog.of(directory);
        assertTrue(catalog.findRobot("my.Plain*").isPresent());
        assertFalse(catalog.findRobot("my.Helper*").isPresent());
        assertFalse(catalog.findRobot("my.Loop*").isPresent());
    }

    private static String getResolveError(Catalog catalog, String text) {
        return assertThrows(BadInputException.class, () -> catalog.resolve(text))
                .getMessage();
    }

    private static List<String> getMemberNames(Entrant team) {
        return team.members().stream().map(member -> member.robot().name()).toList();
    }
}
