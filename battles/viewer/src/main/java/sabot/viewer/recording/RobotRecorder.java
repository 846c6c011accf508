package sabot.viewer.recording;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import robocode.CustomEvent;
import robocode.Event;
import sabot.host.HostedRobot;
import sabot.host.paint.DrawCommand;
import sabot.viewer.recording.Chunk.RobotTimeline;

/** Records the state, events, console text, debug properties and painting of one robot. */
final class RobotRecorder {
    private static final RecordedField[] FIELDS = RecordedField.values();
    private static final int TEXT_QUOTA = 500_000;
    private static final int PROPERTY_OVERHEAD = 4;
    private static final int DRAW_COMMAND_OVERHEAD = 32;

    private final HostedRobot robot;
    private final DisplayNames names;
    private final Supplier<String> consoleReader;
    private final IntSupplier turnSupplier;
    private final long paintQuota;
    private final Consumer<String> onTruncation;
    private final int[][] columns = new int[FIELDS.length][16];
    private final Map<String, String> properties = new HashMap<>();
    private final Set<String> recordedKeys = new HashSet<>();
    private int turnCount;
    private List<DrawCommand> lastDrawCommands = List.of();
    private RobotTimeline timeline = createTimeline();
    private Quotas quotas;

    private record Quotas(
            CharacterQuota events,
            CharacterQuota console,
            CharacterQuota debug,
            CharacterQuota state,
            CharacterQuota paint) {}

    /** {@code onTruncation} receives a message for each kind of output that exceeds its quota. */
    RobotRecorder(
            HostedRobot robot,
            DisplayNames names,
            IntSupplier turnSupplier,
            long paintQuota,
            Consumer<String> onTruncation) {
        this.robot = robot;
        this.names = names;
        consoleReader = robot.createConsoleReader();
        this.turnSupplier = turnSupplier;
        this.paintQuota = paintQuota;
        this.onTruncation = onTruncation;
        quotas = createQuotas();
        robot.setEventListener(this::recordEvent);
    }

    void endRound() {
        recordConsole();
        properties.clear();
        recordedKeys.clear();
        lastDrawCommands = List.of();
        quotas = createQuotas();
    }

    void recordTurn(boolean roundScored) {
        for (RecordedField field : FIELDS) {
            int column = field.ordinal();
            if (turnCount == columns[column].length) {
                columns[column] = Arrays.copyOf(columns[column], 2 * turnCount);
            }
            columns[column][turnCount] = field.readValue(robot, roundScored);
        }
        turnCount++;
        recordConsole();
        recordProperties();
        recordPaint();
    }

    private void recordConsole() {
        String text = consoleReader.get();
        int grantedLength = quotas.console().consume(text.length());
        if (grantedLength > 0) {
            timeline.console().add(turnSupplier.getAsInt(), text.substring(0, grantedLength));
        }
    }

    RobotTimeline drainTimeline() {
        RobotTimeline drained = timeline;
        for (RecordedField field : FIELDS) {
            int[] deltas = Arrays.copyOf(columns[field.ordinal()], turnCount);
            for (int i = turnCount - 1; i > 0; i--) {
                deltas[i] -= deltas[i - 1];
            }
            drained.columns().put(field, deltas);
        }
        turnCount = 0;
        timeline = createTimeline();
        return drained;
    }

    private void recordEvent(Event event) {
        String text = EventText.describeEvent(event, names);
        // Only a condition's name is text that the robot controls. The rules bound the number of other events.
        if (text != null && (!(event instanceof CustomEvent) || quotas.events().tryConsume(text.length()))) {
            timeline.events()
                    .computeIfAbsent(EventKind.of(event), _ -> new SparseTimeSeries<>())
                    .add(turnSupplier.getAsInt(), text);
        }
    }

    private void recordProperties() {
        Map<String, String> currentProperties = robot.getDebugProperties();
        if (currentProperties.equals(properties)) {
            return;
        }
        currentProperties.forEach((key, value) -> {
            if (!Objects.equals(value, properties.put(key, value))) {
                recordProperty(key, value);
            }
        });
        for (String key : List.copyOf(properties.keySet())) {
            if (!currentProperties.containsKey(key)) {
                properties.remove(key);
                recordProperty(key, "");
            }
        }
    }

    private void recordProperty(String key, String value) {
        CharacterQuota quota = key.equals(ChartInfo.STATE_PROPERTY) ? quotas.state() : quotas.debug();
        int cost = PROPERTY_OVERHEAD + value.length() + (recordedKeys.contains(key) ? 0 : key.length());
        boolean isWithinQuota = quota.tryConsume(cost);
        if (isWithinQuota) {
            recordedKeys.add(key);
        }
        if (isWithinQuota || recordedKeys.remove(key)) {
            timeline.debug()
                    .computeIfAbsent(key, _ -> new SparseTimeSeries<>())
                    .add(turnSupplier.getAsInt(), isWithinQuota ? value : TextTruncator.TRUNCATION_MARKER);
        }
    }

    private void recordPaint() {
        List<DrawCommand> drawCommands = robot.getGraphics().takeCommands();
        if (drawCommands.equals(lastDrawCommands)) {
            return;
        }
        List<DrawCommand> recordedCommands = quotas.paint()
                        .tryConsume(drawCommands.stream()
                                .mapToInt(command -> DRAW_COMMAND_OVERHEAD + command.getCharacterCount())
                                .sum())
                ? drawCommands
                : List.of();
        if (!recordedCommands.equals(lastDrawCommands)) {
            timeline.paint().add(turnSupplier.getAsInt(), recordedCommands);
            lastDrawCommands = recordedCommands;
        }
    }

    private Quotas createQuotas() {
        return new Quotas(
                createQuota(TEXT_QUOTA, "custom events"),
                createQuota(TEXT_QUOTA, "console text"),
                createQuota(TEXT_QUOTA, "debug properties"),
                createQuota(TEXT_QUOTA, "states"),
                createQuota(paintQuota, "painting"));
    }

    private CharacterQuota createQuota(long characterCount, String outputKind) {
        return new CharacterQuota(
                characterCount,
                () -> onTruncation.accept(names.getLabel(robot.getTank().name()) + ": only the first " + characterCount
                        + " characters of " + outputKind + " in a round are kept"));
    }

    private static RobotTimeline createTimeline() {
        return new RobotTimeline(
                new EnumMap<>(RecordedField.class),
                new EnumMap<>(EventKind.class),
                new SparseTimeSeries<>(),
                new LinkedHashMap<>(),
                new SparseTimeSeries<>());
    }
}
