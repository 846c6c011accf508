package sabot.tuning;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import sabot.common.FileErrors;
import sabot.common.InputFiles;
import sabot.common.OutputFiles;
import sabot.engine.BadInputException;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.RobotDescriptor;
import sabot.packager.Packager;
import sabot.packager.project.ProjectRobot;
import sabot.packager.source.JavaLexer;
import sabot.packager.source.JavaLexer.Token;
import sabot.packager.source.JavaLexer.TokenType;
import sabot.packager.source.SourceFile;

/** Writes tuned values back into a robot's sources, as the default values of its {@code Tuning.number} calls. */
public final class TunedSource {
    private final Map<String, Double> changedValues = new LinkedHashMap<>();
    private final Set<String> writtenNames = new HashSet<>();

    private TunedSource() {}

    /**
     * Writes the parameter values of {@code bot} into the sources of {@code target}. Only the default values that
     * differ are replaced; all other bytes are preserved.
     *
     * @param target the name or path of a source robot or team
     * @return the files that changed
     * @throws BadInputException before any file changes, if {@code target} has no sources or lacks a parameter of
     *     {@code bot}, a value is outside the range that {@code target} declares, or a declaration cannot be edited
     */
    public static List<Path> write(TunableBot bot, Catalog catalog, String target) {
        RobotDescriptor descriptor = catalog.resolveDescriptor(target);
        List<Path> files = catalog.listMembers(descriptor).stream()
                .flatMap(member -> listSources(member).stream())
                .distinct()
                .toList();
        Map<String, String> textByName = new LinkedHashMap<>();
        bot.values().forEach((name, value) -> textByName.put(name, value.toString()));
        TunableBot updatedBot = TunableBot.of(catalog.createEntrant(descriptor)).withFixedValues(textByName);
        TunedSource editor = new TunedSource();
        for (TunableParameter parameter : updatedBot.parameters()) {
            double value = Objects.requireNonNull(updatedBot.values().get(parameter.name()));
            if (value != parameter.defaultValue()) {
                editor.changedValues.put(parameter.name(), value);
            }
        }
        Map<Path, String> editedTexts = new LinkedHashMap<>();
        for (Path file : files) {
            // This charset maps bytes to characters one to one, so the file's encoding is kept.
            String text = new String(InputFiles.readBytes(file, SourceFile.MAX_BYTES), ISO_8859_1);
            String editedText = editor.replaceValues(text);
            if (!editedText.equals(text)) {
                OutputFiles.requireWritable(file);
                editedTexts.put(file, editedText);
            }
        }
        List<String> missingNames = new ArrayList<>(editor.changedValues.keySet());
        missingNames.removeAll(editor.writtenNames);
        if (!missingNames.isEmpty()) {
            throw new BadInputException("the sources of " + target + " have no call Tuning.number(\""
                    + missingNames.getFirst() + "\", ...) with that literal name; nothing was changed");
        }
        editedTexts.forEach((file, text) -> OutputFiles.writeAtomically(file, text.getBytes(ISO_8859_1)));
        return List.copyOf(editedTexts.keySet());
    }

    private static List<Path> listSources(RobotDescriptor member) {
        ProjectRobot robot = member.projectRobot();
        // A source in a zip exists only in the cache.
        List<SourceFile> sources = robot == null || !Files.exists(member.file())
                ? List.of()
                : Packager.build(robot).sources().stream()
                        .filter(source -> !source.isChart())
                        .toList();
        if (sources.isEmpty()) {
            throw new BadInputException(member.file() + " is not built from source files, so it has none to change");
        }
        List<Path> files = new ArrayList<>();
        try {
            for (SourceFile source : sources) {
                files.add(source.getPath().toRealPath());
            }
        } catch (IOException e) {
            throw new BadInputException("cannot read " + FileErrors.describe(e), e);
        }
        return files;
    }

    private String replaceValues(String text) {
        List<Token> tokens = JavaLexer.tokenize(text);
        StringBuilder edited = new StringBuilder();
        int copiedLength = 0;
        for (int i = 0; i + 4 < tokens.size(); i++) {
            if (!tokens.get(i).matches("number")
                    || !tokens.get(i + 1).matches("(")
                    || tokens.get(i + 2).type() != TokenType.STRING
                    || !tokens.get(i + 3).matches(",")) {
                continue;
            }
            String name = new String(tokens.get(i + 2).text().getBytes(ISO_8859_1), UTF_8);
            Double value = changedValues.get(name);
            // A constant expression has no comma in it.
            int commaIndex = i + 4;
            while (commaIndex < tokens.size() && !tokens.get(commaIndex).matches(",")) {
                commaIndex++;
            }
            if (value != null && tokens.get(i + 4).start() >= copiedLength) {
                edited.append(text, copiedLength, tokens.get(i + 4).start()).append(formatLiteral(value));
                copiedLength = tokens.get(commaIndex - 1).end();
                writtenNames.add(name);
            }
        }
        return edited.append(text, copiedLength, text.length()).toString();
    }

    private static String formatLiteral(double value) {
        return Math.abs(value) > Integer.MAX_VALUE
                ? Double.toString(value)
                : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
