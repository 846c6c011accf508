package sabot.arena.lists;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sabot.arena.challenge.Opposition;
import sabot.arena.challenge.Opposition.Group;
import sabot.arena.challenge.Opposition.OpponentList;
import sabot.arena.challenge.ScoreType;
import sabot.arena.challenge.Scoring;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.host.Entrant;

/**
 * A challenge in RoboRunner's {@code .rrc} format: a title, a score type, the number of rounds, an optional field size,
 * and the opponents.
 */
public record ChallengeFile(String title, BattleSettings settings, Opposition opposition) {
    private static final Pattern ROUNDS_PATTERN = Pattern.compile("(?i)(\\d{1,9}) ?(rounds?)?");
    private static final Pattern NUMBER_PATTERN = Pattern.compile("\\d{1,9}");
    private static final Pattern BRACE_PATTERN = Pattern.compile("[{}]");

    /** Returns whether {@code path} ends in {@code .rrc}, ignoring case. */
    public static boolean isChallengeFile(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".rrc");
    }

    /**
     * Parses a challenge file of at most 4 MiB.
     *
     * @param robotResolver maps a robot's name to its entrant
     * @param warningListener receives a message for each line that RoboRunner's rules ignore because it contains a #
     * @throws BadInputException if the file is unreadable or invalid; the message has the line number
     */
    public static ChallengeFile read(
            Path file, Function<String, Entrant> robotResolver, Consumer<String> warningListener) {
        List<TextLine> lines = new ArrayList<>(TextLine.readAll(file));
        boolean isTitleMissing = lines.size() > 1
                && parseScoreType(lines.get(0)).isPresent()
                && ROUNDS_PATTERN.matcher(lines.get(1).text()).matches();
        String title =
                isTitleMissing || lines.isEmpty() ? "" : lines.removeFirst().text();
        lines.removeIf(line -> line.text().startsWith("#"));
        if (lines.size() < 2) {
            throw new BadInputException(file + " must start with three lines: a title, a score type and the rounds");
        }
        TextLine typeLine = lines.get(0);
        ScoreType type = parseScoreType(typeLine)
                .orElseThrow(() -> typeLine.createError("expected a score type, one of " + List.of(ScoreType.values())
                        + ", not \"" + typeLine.text() + "\""));
        OpponentParser parser = new OpponentParser(parseRounds(lines.get(1)), robotResolver, warningListener);
        lines.subList(2, lines.size()).forEach(parser::parseLine);
        parser.closeGroup();
        Scoring scoring = new Scoring(type, Scoring.Convention.ROBORUNNER);
        return new ChallengeFile(
                title,
                parser.settings,
                lines.getLast()
                        .runWithLineContext(() -> new Opposition(scoring, parser.groups).disambiguate(List.of())));
    }

    private static Optional<ScoreType> parseScoreType(TextLine line) {
        String text = line.text()
                .toUpperCase(Locale.ROOT)
                .replaceAll("[ -]", "_")
                .replace("ENERGY_CONSERVED", ScoreType.MOVEMENT_CHALLENGE.name());
        return List.of(ScoreType.values()).stream()
                .filter(type -> text.contains(type.name()))
                .findFirst();
    }

    private static BattleSettings parseRounds(TextLine line) {
        Matcher rounds = ROUNDS_PATTERN.matcher(line.text());
        if (!rounds.matches()) {
            throw line.createError("expected the rounds, such as \"35 rounds\", not \"" + line.text() + "\"");
        }
        return line.runWithLineContext(() -> BattleSettings.DEFAULT.withRounds(Integer.parseInt(rounds.group(1))));
    }

    /** Parses the lines after the three header lines. */
    private static final class OpponentParser {
        private final Function<String, Entrant> robotResolver;
        private final Consumer<String> warningListener;
        private final List<Group> groups = new ArrayList<>();
        private final List<OpponentList> opponentLists = new ArrayList<>();
        private String groupName = "";
        private BattleSettings settings;
        private int parsedDimensionCount;

        OpponentParser(
                BattleSettings settings, Function<String, Entrant> robotResolver, Consumer<String> warningListener) {
            this.settings = settings;
            this.robotResolver = robotResolver;
            this.warningListener = warningListener;
        }

        void parseLine(TextLine line) {
            String text = line.text();
            if (text.contains("#")) {
                warningListener.accept(line.prependLocation("RoboRunner ignores any line that contains a #"));
            } else if (NUMBER_PATTERN.matcher(text).matches()) {
                parseFieldSize(line, Integer.parseInt(text));
            } else if (text.equals("}")) {
                closeGroup();
            } else if (text.endsWith("{")
                    && !BRACE_PATTERN.matcher(text).region(0, text.length() - 1).find()) {
                groupName = text.substring(0, text.length() - 1).strip();
            } else if (BRACE_PATTERN.matcher(text).find()) {
                throw line.createError(
                        "a group opens with its name and {, and closes with }, each on a line of its own");
            } else if (!TextLine.splitAtCommas(text).isEmpty()) {
                opponentLists.add(line.runWithLineContext(() -> new OpponentList(TextLine.splitAtCommas(text).stream()
                        .map(name -> Roster.resolveContestant(name, robotResolver))
                        .toList())));
            }
        }

        private void parseFieldSize(TextLine line, int size) {
            settings = switch (++parsedDimensionCount) {
                case 1 -> line.runWithLineContext(() -> settings.withField(size, settings.height()));
                case 2 -> line.runWithLineContext(() -> settings.withField(settings.width(), size));
                default -> throw line.createError("a third number, after the field's width and height");
            };
        }

        void closeGroup() {
            groups.add(new Group(groupName, opponentLists));
            opponentLists.clear();
            groupName = "";
        }
    }
}
