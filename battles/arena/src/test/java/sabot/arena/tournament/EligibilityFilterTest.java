package sabot.arena.tournament;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.FakeEngine;
import sabot.arena.Game;
import sabot.arena.Terms;
import sabot.common.JarWriter;
import sabot.common.OutputFiles;
import sabot.common.WeightClass;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.host.catalog.Catalog;

class EligibilityFilterTest {
    @TempDir
    Path directory;

    private final List<String> exclusions = new ArrayList<>();

    /** Returns a packaged robot whose only method has exactly {@code codeSize} bytes of code. */
    private Entrant createRobot(int codeSize) {
        String className = "size.R" + codeSize;
        byte[] classFile = ClassFile.of()
                .build(
                        ClassDesc.of(className),
                        type -> type.withFlags(ClassFile.ACC_PUBLIC)
                                .withSuperclass(ClassDesc.of("robocode.Robot"))
                                .withMethodBody("run", ConstantDescs.MTD_void, ClassFile.ACC_PUBLIC, code -> {
                                    IntStream.range(1, codeSize).forEach(_ -> code.nop());
                                    code.return_();
                                }));
        String path = className.replace('.', '/');
        byte[] descriptor = ("robot.classname=" + className + "\nrobot.version=1").getBytes(StandardCharsets.UTF_8);
        Path jar = directory.resolve(className + "_1.jar");
        OutputFiles.writeAtomically(
                jar, JarWriter.toBytes(Map.of(path + ".class", classFile, path + ".properties", descriptor)));
        return Catalog.of().resolve(jar.toString());
    }

    private Entrant createTeam(String name, int... codeSizes) {
        List<RobotConfig> members = IntStream.of(codeSizes)
                .mapToObj(size -> createRobot(size).members().getFirst())
                .toList();
        return new Entrant(name, true, members);
    }

    private List<String> listAdmitted(Game game, WeightClass weightClass, Stream<Entrant> entrants) {
        List<Contestant> candidates = entrants.map(Contestant::of).toList();
        try (Arena arena = new FakeEngine()
                .openArena(
                        directory.resolve("db"), 1, _ -> FakeEngine.createResult(FakeEngine.createScore(0, 0, 0, 0)))) {
            return new EligibilityFilter(game, Terms.of(game.settings()), weightClass)
                    .filterEligible(candidates, TournamentLimits.ofSeasons(1), arena, exclusions::add).stream()
                            .map(Contestant::label)
                            .toList();
        }
    }

    @ParameterizedTest
    @CsvSource({"NANO, 250", "MICRO, 750", "MINI, 1500"})
    void admitsOnlyRobotsBelowTheLimitOfTheWeightClass(WeightClass weightClass, int limit) {
        assertEquals(
                List.of("size.R1 1", "size.R" + (limit - 1) + " 1"),
                listAdmitted(
                        Game.DUEL,
                        weightClass,
                        IntStream.of(1, limit - 1, limit).mapToObj(this::createRobot)));
        assertEquals(List.of("size.R" + limit + " 1 has " + limit + " bytes of code, not under " + limit), exclusions);
    }

    @Test
    void megaClassAdmitsAnyRobotButNoTeam() {
        assertEquals(
                List.of("size.R60000 1"),
                listAdmitted(Game.DUEL, WeightClass.MEGA, Stream.of(createRobot(60_000), createTeam("Pair", 1, 2))));
        assertEquals(List.of("Pair is a team; teams play with --game teams or twin-duel"), exclusions);
    }

    @Test
    void twinDuelAdmitsTwoMembersWithUnder2000BytesAndCountsSharedClassesOnce() {
        Stream<Entrant> entrants = Stream.of(
                createTeam("Small", 999, 1000),
                createTeam("Twins", 1999, 1999),
                createTeam("Large", 999, 1001),
                createTeam("Trio", 1, 2, 3),
                createRobot(5));
        assertEquals(List.of("Small", "Twins"), listAdmitted(Game.TWIN_DUEL, WeightClass.MEGA, entrants));
        assertEquals(
                List.of(
                        "Large has 2000 bytes of code, not under 2000",
                        "Trio has 3 members, and a twin duel takes 2",
                        "size.R5 1 is not a team"),
                exclusions);
    }
}
