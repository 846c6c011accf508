package sabot.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.arena.analysis.Analysis;
import sabot.arena.analysis.AnalyzedBattle;
import sabot.arena.analysis.Shot;
import sabot.arena.analysis.TankState;
import sabot.cli.output.Table;
import sabot.common.FileErrors;
import sabot.viewer.PageJson;

/** Writes the files of {@code sabot analyze --shots} and {@code --events}. Numbers keep their full precision. */
final class TrainingFiles {
    private static final List<String> TANK_COLUMNS =
            List.of("x", "y", "heading", "gun_heading", "velocity", "energy", "gun_heat", "state");

    private static final List<String> SHOT_COLUMNS = Stream.of(
                    Stream.of("battle", "round", "turn", "shooter", "target", "power", "heading", "distance"),
                    TANK_COLUMNS.stream().map("shooter_"::concat),
                    TANK_COLUMNS.stream().map("target_"::concat),
                    Stream.of("guess_factor", "min_hit_guess_factor", "max_hit_guess_factor", "outcome", "victim"))
            .flatMap(Function.identity())
            .toList();

    private TrainingFiles() {}

    static void writeShots(Analysis analysis, Path file) {
        writeText(file, out -> {
            out.println(String.join(",", SHOT_COLUMNS));
            analysis.forEachShot((battle, shot) -> {
                Table row = new Table(SHOT_COLUMNS);
                row.addRow(createCells(battle, shot));
                row.printCsvRows(out);
            });
        });
    }

    static void writeEvents(Analysis analysis, Path file) {
        writeText(
                file,
                out -> analysis.forEachEvent((battle, event) -> {
                    Map<String, @Nullable Object> line = new LinkedHashMap<>();
                    line.put("battle", battle.id());
                    line.put("round", event.round());
                    line.put("turn", event.turn());
                    line.put("robot", battle.robotLabels().get(event.robotIndex()));
                    line.put("type", event.type());
                    line.putAll(event.properties());
                    out.println(PageJson.toJson(line));
                }));
    }

    private static List<@Nullable Object> createCells(AnalyzedBattle battle, Shot shot) {
        List<String> labels = battle.robotLabels();
        List<@Nullable Object> cells = new ArrayList<>(List.of(
                battle.id(),
                shot.round(),
                shot.turn(),
                labels.get(shot.shooterIndex()),
                labels.get(shot.targetIndex()),
                shot.power(),
                shot.heading(),
                shot.shooter().computeDistanceTo(shot.target())));
        for (TankState tank : List.of(shot.shooter(), shot.target())) {
            cells.addAll(List.of(
                    tank.x(),
                    tank.y(),
                    tank.heading(),
                    tank.gunHeading(),
                    tank.velocity(),
                    tank.energy(),
                    tank.gunHeat(),
                    tank.chartState()));
        }
        for (double guessFactor : List.of(shot.guessFactor(), shot.minHitGuessFactor(), shot.maxHitGuessFactor())) {
            cells.add(Double.isNaN(guessFactor) ? null : guessFactor);
        }
        cells.add(shot.outcome().name().toLowerCase(Locale.ROOT));
        cells.add(shot.victimIndex() < 0 ? null : labels.get(shot.victimIndex()));
        return cells;
    }

    private static void writeText(Path file, Consumer<PrintWriter> content) {
        try (PrintWriter out = new PrintWriter(Files.newOutputStream(file), false, UTF_8)) {
            content.accept(out);
            if (out.checkError()) {
                throw new IOException("writing failed; the disk may be full");
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ": " + FileErrors.describeCause(e), e);
        }
    }
}
