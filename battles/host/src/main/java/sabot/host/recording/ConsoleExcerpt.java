package sabot.host.recording;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import sabot.common.RobotName;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.HostedBattle;
import sabot.host.HostedRobot;
import sabot.host.RobotConfig;
import sabot.host.worker.ObserverFactory;
import sabot.host.worker.WorkerChannel;

/**
 * Shows the first lines that development robots print in a series of battles, in the format of a console file. It
 * leaves out the game's own messages, and captures nothing from packaged robots.
 */
public final class ConsoleExcerpt implements RecordingSink<String> {
    private static final int MAX_LINE_COUNT = 20;
    private static final int MAX_LINE_LENGTH = 500;
    private static final Pattern GAME_MESSAGE = Pattern.compile("SYSTEM: .*|={25}|Round \\d+ of \\d+|");

    private final Consumer<String> lineListener;
    private final Runnable overflowListener;
    private final List<String> pendingLines = new ArrayList<>();
    private int shownLineCount;

    /**
     * Creates an excerpt.
     *
     * @param lineListener receives each of the first 20 lines, after its battle
     * @param overflowListener runs once, if there are more lines
     */
    public ConsoleExcerpt(Consumer<String> lineListener, Runnable overflowListener) {
        this.lineListener = lineListener;
        this.overflowListener = overflowListener;
    }

    /** Returns whether {@code robot} is a source or a loose class, whose author is probably the user. */
    public static boolean isDevelopmentRobot(RobotConfig robot) {
        return RobotName.parse(robot.robot().name()).development();
    }

    @Override
    public ObserverFactory<String> getObserverFactory() {
        return shownLineCount > MAX_LINE_COUNT ? _ -> BattleObserver.NONE : ExcerptObserver::new;
    }

    @Override
    public void accept(String line) {
        pendingLines.add(line);
    }

    @Override
    public void restart() {
        pendingLines.clear();
    }

    @Override
    public void commit(BattlePlan plan, BattleResult result) {
        for (String line : pendingLines) {
            if (++shownLineCount <= MAX_LINE_COUNT) {
                lineListener.accept(line);
            } else if (shownLineCount == MAX_LINE_COUNT + 1) {
                overflowListener.run();
            }
        }
        pendingLines.clear();
    }

    private static final class ExcerptObserver implements BattleObserver {
        private final WorkerChannel<String> channel;
        private final Map<HostedRobot, Supplier<String>> readers = new LinkedHashMap<>();
        private int sentLineCount;

        ExcerptObserver(WorkerChannel<String> channel) {
            this.channel = channel;
        }

        @Override
        public void battleStarted(HostedBattle battle) {
            for (HostedRobot robot : battle.getRobots()) {
                if (isDevelopmentRobot(robot.getConfig())) {
                    robot.getRunner().getSandbox().getConsole().startCapturing();
                    readers.put(robot, robot.createConsoleReader());
                }
            }
        }

        /** Drains the readers even after the line limit is reached, since unread text would accumulate. */
        @Override
        public void turnEnded(HostedBattle battle) {
            readers.forEach((robot, reader) -> {
                String text = reader.get();
                if (!text.isEmpty() && sentLineCount <= MAX_LINE_COUNT) {
                    text.lines()
                            .filter(GAME_MESSAGE.asMatchPredicate().negate())
                            .limit(MAX_LINE_COUNT + 1 - sentLineCount)
                            .forEach(line -> sendLine(battle, robot, line));
                }
            });
        }

        @Override
        public void battleEnded(HostedBattle battle) {
            turnEnded(battle);
        }

        private void sendLine(HostedBattle battle, HostedRobot robot, String line) {
            sentLineCount++;
            channel.send(TextObserver.formatConsoleLine(
                    battle.engine(), robot.getTank(), line.substring(0, Math.min(line.length(), MAX_LINE_LENGTH))));
        }
    }
}
