package sabot.statecharts.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sabot.statecharts.generator.StateNode.Kind;

/** The states, parents, descriptions and arrows of a diagram, in a form that can be compared between parsers. */
final class DiagramFacts {
    private static final int CHART_COUNT = Integer.getInteger("charts.count", 1000);

    private final List<String> nodes = new ArrayList<>();
    private final List<String> arrows = new ArrayList<>();

    static List<RandomDiagram> createDiagrams(RandomDiagram.Syntax syntax) {
        return IntStream.range(0, CHART_COUNT)
                .mapToObj(seed -> new RandomDiagram(syntax, seed))
                .toList();
    }

    /**
     * Asserts that the generator either rejects an ambiguous diagram with a line number, or parses the same facts as
     * the renderer.
     *
     * @param expectedFacts the renderer's facts for each diagram; empty if it rejects the diagram
     */
    static void assertMatchesRendererOrReportsError(
            List<RandomDiagram> diagrams, List<Optional<DiagramFacts>> expectedFacts) {
        int equalCount = 0;
        int unrenderedCount = 0;
        for (int seed = 0; seed < diagrams.size(); seed++) {
            RandomDiagram diagram = diagrams.get(seed);
            Optional<DiagramFacts> expected = expectedFacts.get(seed);
            String context = "seed " + seed + ":\n" + diagram.getText();
            if (expected.isEmpty()) {
                unrenderedCount++;
                continue;
            }
            try {
                DiagramFacts actual =
                        of(ChartSource.parse("Bot", diagram.getText()).parseDiagram());
                assertEquals(expected.get().toString(), actual.toString(), context);
                equalCount++;
            } catch (ChartException e) {
                assertTrue(diagram.isAmbiguous() && e.getMessage().matches("Bot:\\d+: .+"), e + " for " + context);
            }
        }
        String summary = "%d equal, %d rejected with a line number, %d rejected by the renderer"
                .formatted(equalCount, diagrams.size() - equalCount - unrenderedCount, unrenderedCount);
        System.out.println(summary);
        assertTrue(equalCount > 0.7 * diagrams.size(), summary);
    }

    /** Returns the name of a node in facts. Initial and final pseudostates of one scope get different names. */
    static String getTerminalName(String scopeName, Kind kind) {
        return kind + " of " + scopeName;
    }

    void addNode(String name, Kind kind, String parentName) {
        nodes.add(name + " is " + kind + " in " + parentName);
    }

    void addText(String name, String text) {
        nodes.add(name + " shows " + text.strip());
    }

    void addArrow(String sourceName, String targetName, String label) {
        arrows.add(sourceName + " --> " + targetName + " : " + label.strip().replaceAll("\\s+", " "));
    }

    /** The order of arrows is significant, since it is their priority. */
    @Override
    public String toString() {
        return String.join("\n", nodes.stream().sorted().distinct().toList()) + "\n" + String.join("\n", arrows);
    }

    private static DiagramFacts of(Diagram diagram) {
        DiagramFacts facts = new DiagramFacts();
        for (StateNode node : diagram.getNodes()) {
            facts.addNode(getName(node), node.kind, getName(node.parent));
            node.descriptions.forEach(description -> facts.addText(node.name, description.text()));
        }
        diagram.arrows.forEach(arrow -> facts.addArrow(
                getName(arrow.source()), getName(arrow.target()), arrow.label().text()));
        return facts;
    }

    private static String getName(StateNode node) {
        if (node.parent == null) {
            return "root";
        }
        return node.name.endsWith(Diagram.TERMINAL) ? getTerminalName(getName(node.parent), node.kind) : node.name;
    }
}
