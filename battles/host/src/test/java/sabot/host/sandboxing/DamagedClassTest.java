package sabot.host.sandboxing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.HostedBattle;
import sabot.host.catalog.Catalog;
import sabot.sandbox.archive.RobotArchive;

class DamagedClassTest {
    /** Names the class and the cause. */
    private static final String EXPECTED_MESSAGE = ".*sample/Corners\\.class is a damaged class file.*"
            + "|sample\\.Corners 9 (cannot be loaded: java\\.lang\\.\\w+: .*|is not a robot)";

    private static final byte[] VALID_CLASS_FILE = RobotArchive.open(Catalog.of()
                    .resolveAll(List.of("sample.Corners"))
                    .getFirst()
                    .members()
                    .getFirst()
                    .robot())
            .readFile("sample/Corners.class");

    @Property(seed = "1", tries = 60)
    void rejectsTruncatedClassWithOneLineMessage(@ForAll @IntRange(max = 2600) int length) {
        assertOneLine(assertThrows(BadInputException.class, () -> runBattle(Arrays.copyOf(VALID_CLASS_FILE, length))));
    }

    /** Some corruptions leave a valid class, whose battle must then finish. */
    @Property(seed = "2", tries = 300)
    void corruptedClassIsRejectedOrFinishesBattle(
            @ForAll @Size(min = 1, max = 3) List<@IntRange(max = 2600) Integer> offsets, @ForAll byte value)
            throws IOException {
        byte[] damaged = VALID_CLASS_FILE.clone();
        offsets.forEach(offset -> damaged[offset] = value);
        try {
            assertEquals(2, runBattle(damaged).standings().size());
        } catch (BadInputException exception) {
            assertOneLine(exception);
        }
    }

    private static void assertOneLine(BadInputException exception) {
        assertFalse(exception.getMessage().contains("\n"), exception.getMessage());
        assertTrue(exception.getMessage().matches(EXPECTED_MESSAGE), exception.getMessage());
    }

    private static BattleResult runBattle(byte[] classFile) throws IOException {
        Path jar = Files.createTempFile("robot", ".jar");
        try {
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
                zip.putNextEntry(new ZipEntry("sample/Corners.class"));
                zip.write(classFile);
                zip.putNextEntry(new ZipEntry("sample/Corners.properties"));
                zip.write("robot.version=9".getBytes(java.nio.charset.StandardCharsets.UTF_8));
            }
            BattlePlan plan = BattlePlan.of(
                    BattleSettings.DEFAULT.withRounds(1),
                    Catalog.of().resolveAll(List.of(jar.toString(), "sample.Walls")),
                    1);
            return HostedBattle.play(plan.withBudget(10_000));
        } finally {
            Files.delete(jar);
        }
    }
}
