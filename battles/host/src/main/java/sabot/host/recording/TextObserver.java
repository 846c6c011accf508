package sabot.host.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import sabot.engine.Battle;
import sabot.engine.Tank;
import sabot.host.BattleObserver;
import sabot.host.HostedBattle;
import sabot.host.worker.WorkerChannel;

/** Writes the lines of a {@link TextRecording}, and sends them in chunks. */
abstract class TextObserver implements BattleObserver {
    private static final int CHUNK_LENGTH = 1 << 16;

    final StringBuilder text = new StringBuilder();
    private final WorkerChannel<byte[]> channel;

    private TextObserver(WorkerChannel<byte[]> channel) {
        this.channel = channel;
    }

    static BattleObserver createTraceObserver(WorkerChannel<byte[]> channel) {
        return new TraceObserver(channel);
    }

    static BattleObserver createConsoleObserver(WorkerChannel<byte[]> channel) {
        return new ConsoleObserver(channel);
    }

    /** Returns {@code round turn name: line}, safe for a terminal. */
    static String formatConsoleLine(Battle engine, Tank tank, String line) {
        return engine.round() + " " + engine.turn() + " " + TerminalSanitizer.sanitizeLine(tank.name()) + ": "
                + TerminalSanitizer.sanitizeIndentedLine(line);
    }

    abstract void appendText(HostedBattle battle);

    @Override
    public void turnEnded(HostedBattle battle) {
        appendText(battle);
        if (text.length() >= CHUNK_LENGTH) {
            sendText();
        }
    }

    @Override
    public void battleEnded(HostedBattle battle) {
        sendText();
    }

    private void sendText() {
        channel.send(text.toString().getBytes(UTF_8));
        text.setLength(0);
    }

    private static final class TraceObserver extends TextObserver {
        TraceObserver(WorkerChannel<byte[]> channel) {
            super(channel);
        }

        @Override
        void appendText(HostedBattle battle) {
            TraceRows.forEachRow(battle.engine(), row -> {
                for (int column = 0; column < row.length; column++) {
                    if (column < TraceRows.KEY_COLUMN_COUNT) {
                        text.append((int) row[column]);
                    } else {
                        text.append(row[column]);
                    }
                    text.append(column + 1 < row.length ? ',' : '\n');
                }
            });
        }
    }

    private static final class ConsoleObserver extends TextObserver {
        private final List<Supplier<String>> readers = new ArrayList<>();

        ConsoleObserver(WorkerChannel<byte[]> channel) {
            super(channel);
        }

        @Override
        public void battleStarted(HostedBattle battle) {
            battle.captureConsoles();
            battle.getRobots().forEach(robot -> readers.add(robot.createConsoleReader()));
        }

        @Override
        void appendText(HostedBattle battle) {
            Battle engine = battle.engine();
            for (Tank tank : engine.tanks()) {
                String printed = readers.get(tank.index()).get();
                if (!printed.isEmpty()) {
                    printed.lines()
                            .forEach(line -> text.append(formatConsoleLine(engine, tank, line))
                                    .append('\n'));
                }
            }
        }

        @Override
        public void battleEnded(HostedBattle battle) {
            appendText(battle);
            super.battleEnded(battle);
        }
    }
}
