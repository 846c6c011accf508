package sabot.statecharts.generator;

import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * A random diagram with decoration. Statements mention states in any order and block, so the diagram need not be a
 * valid chart. In a template, {@code @} is a random state name, {@code ^} a unique number and {@code ~} a line end.
 */
final class RandomDiagram {
    /**
     * The templates of one language.
     *
     * @param ambiguousStatements statements that the generator may reject even if the renderer accepts them
     */
    record Syntax(
            List<String> headers,
            String footer,
            List<String> statements,
            List<String> blockStarts,
            List<String> blockEnds,
            List<String> regionSeparators,
            List<String> decorations,
            List<String> topLevelDecorations,
            List<String> ambiguousStatements,
            boolean areRegionsIsolated) {}

    private static final List<String> NAMES =
            List.of("Aiming", "Fleeing", "Searching", "Ramming", "Idle", "x", "Zielen_ä", "Notes", "Title2", "down");
    private static final int MAX_DEPTH = 3;

    private final Syntax syntax;
    private final RandomGenerator random;
    private final StringBuilder text = new StringBuilder();
    private int uniqueNumber;
    private boolean isAmbiguous;

    RandomDiagram(Syntax syntax, int seed) {
        this.syntax = syntax;
        // Consecutive seeds would give java.util.Random nearly the same first value.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        appendTemplate(selectRandomElement(syntax.headers()), "");
        appendStatements(0, "", random.nextInt(4, 14));
        appendTemplate(syntax.footer(), "");
    }

    String getText() {
        return text.toString();
    }

    boolean isAmbiguous() {
        return isAmbiguous;
    }

    private void appendStatements(int depth, String nameSuffix, int count) {
        appendTemplate("[*] --> @", nameSuffix);
        for (int i = 0; i < count; i++) {
            int percentile = random.nextInt(100);
            if (percentile < 2) {
                isAmbiguous = true;
                appendTemplate(selectRandomElement(syntax.ambiguousStatements()), nameSuffix);
            } else if (percentile < 18 && depth < MAX_DEPTH) {
                appendBlock(depth, nameSuffix);
            } else if (percentile < 45) {
                boolean isTopLevel = depth == 0 && random.nextBoolean();
                appendTemplate(
                        selectRandomElement(isTopLevel ? syntax.topLevelDecorations() : syntax.decorations()),
                        nameSuffix);
            } else {
                appendTemplate(selectRandomElement(syntax.statements()), nameSuffix);
            }
        }
    }

    private void appendBlock(int depth, String nameSuffix) {
        String name = "Block" + ++uniqueNumber;
        if (random.nextBoolean()) {
            appendTemplate("@ --> " + name, nameSuffix);
        }
        appendTemplate(selectRandomElement(syntax.blockStarts()).replace("@", name), nameSuffix);
        appendStatements(depth + 1, nameSuffix, random.nextInt(1, 5));
        while (random.nextInt(4) == 0) {
            appendTemplate(selectRandomElement(syntax.regionSeparators()), nameSuffix);
            String regionSuffix = syntax.areRegionsIsolated() ? "_" + ++uniqueNumber : nameSuffix;
            appendStatements(depth + 1, regionSuffix, random.nextInt(3));
        }
        appendTemplate(selectRandomElement(syntax.blockEnds()), nameSuffix);
        appendTemplate("@ --> " + name + selectRandomElement(List.of("", "", "[H]", "[H*]")) + " : [go]", nameSuffix);
    }

    private void appendTemplate(String template, String nameSuffix) {
        uniqueNumber++;
        String indent = selectRandomElement(List.of("", "  ", "\t"));
        for (String line : template.split("~", -1)) {
            boolean isVerbatim = line.startsWith("@start") || line.startsWith("@end") || line.matches("---|title: .*");
            text.append(isVerbatim ? "" : indent);
            for (char character : line.toCharArray()) {
                switch (character) {
                    case '@' -> text.append(isVerbatim ? "@" : selectRandomElement(NAMES) + nameSuffix);
                    case '^' -> text.append(uniqueNumber);
                    default -> text.append(character);
                }
            }
            text.append('\n');
        }
    }

    private String selectRandomElement(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
