package sabot.host.recording;

import java.util.List;
import java.util.function.Consumer;
import sabot.engine.Battle;
import sabot.engine.Tank;

/** Produces the rows of a trace: one row of numbers per tank and turn. */
public final class TraceRows {
    public static final List<String> COLUMNS = List.of(
            "round",
            "turn",
            "robot",
            "x",
            "y",
            "heading",
            "gunHeading",
            "radarHeading",
            "velocity",
            "energy",
            "gunHeat");
    /** The number of leading integer columns, which identify a row's round, turn and robot. */
    public static final int KEY_COLUMN_COUNT = 3;

    private TraceRows() {}

    /** Passes each tank's row for the current turn to {@code rowConsumer}. The array is reused between rows. */
    public static void forEachRow(Battle battle, Consumer<double[]> rowConsumer) {
        double[] row = new double[COLUMNS.size()];
        row[0] = battle.round();
        row[1] = battle.turn();
        for (Tank tank : battle.tanks()) {
            row[2] = tank.index();
            row[3] = tank.x();
            row[4] = tank.y();
            row[5] = tank.heading();
            row[6] = tank.gunHeading();
            row[7] = tank.radarHeading();
            row[8] = tank.velocity();
            row[9] = tank.energy();
            row[10] = tank.gunHeat();
            rowConsumer.accept(row);
        }
    }
}
