package sabot.statecharts.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A random chart that uses every construct, as a model for {@link ReferenceInterpreter} and as Mermaid text. */
final class RandomChart {
    enum Type {
        STATE,
        REGION,
        CHOICE,
        FINAL
    }

    /** The first child is the default state. */
    static final class Vertex {
        final String name;
        final Type type;
        final Vertex parent;
        final List<Vertex> children = new ArrayList<>();
        final List<Edge> edges = new ArrayList<>();

        Vertex(String name, Type type, Vertex parent) {
            this.name = name;
            this.type = type;
            this.parent = parent;
        }

        boolean isParallel() {
            return !children.isEmpty() && children.getFirst().type == Type.REGION;
        }

        boolean isDescendantOf(Vertex other) {
            return parent != null && (parent == other || parent.isDescendantOf(other));
        }

        Stream<Vertex> streamPreorder() {
            return Stream.concat(Stream.of(this), children.stream().flatMap(Vertex::streamPreorder));
        }
    }

    /**
     * @param history the target's suffix: empty, [H] or [H*]
     * @param trigger an event name, or empty
     * @param guardIndex the argument of the guard {@code isSet}, or -1 for no guard
     * @param delay the argument of {@code after}, or 0 for none
     */
    record Edge(Vertex source, Vertex target, String history, String trigger, int guardIndex, int delay) {
        boolean isCompletion() {
            return guardIndex < 0 && source.type == Type.STATE;
        }

        String getAction() {
            return source.name + " to " + target.name;
        }
    }

    static final List<String> TRIGGERS = List.of("HitWall", "HitRobot", "RobotDeath");

    final Vertex root = new Vertex("root", Type.STATE, null);

    private final RandomGenerator random;
    private int vertexCount;
    private int guardCount;

    RandomChart(int seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        addChildren(root, 0);
        List<Vertex> targets = root.streamPreorder()
                .filter(vertex -> vertex != root && (vertex.type == Type.STATE || vertex.type == Type.CHOICE))
                .toList();
        List<Vertex> atomicStates = targets.stream()
                .filter(vertex -> vertex.type == Type.STATE && vertex.children.isEmpty())
                .toList();
        for (Vertex source : targets) {
            for (int i = random.nextInt(source.type == Type.CHOICE ? 2 : 3); i > 0; i--) {
                addEdge(source, selectRandomElement(source.type == Type.CHOICE ? atomicStates : targets), true);
            }
            // These targets make endless loops of choices and completion transitions rare.
            if (source.type == Type.CHOICE) {
                addEdge(source, source.parent.children.get(source.parent.children.indexOf(source) + 1), false);
            } else if (hasFinalState(source)) {
                addEdge(source, selectRandomElement(atomicStates), false);
            }
        }
    }

    String toMermaid() {
        StringBuilder text = new StringBuilder("stateDiagram-v2\n");
        appendChildren(text, root);
        root.streamPreorder().skip(1).forEach(vertex -> {
            if (vertex.type == Type.STATE) {
                text.append(("%1$s : enter / log('enter %1$s')<br>exit / log('exit %1$s')<br>do / log('update %1$s')"
                                + "<br>HitWall / log('react %1$s')\n")
                        .formatted(vertex.name)
                        .replace('\'', '"'));
            }
            appendEdges(text, vertex, false);
        });
        return text.toString();
    }

    private void addChildren(Vertex scope, int depth) {
        Vertex previous = null;
        for (int i = random.nextInt(2, 4); i > 0; i--) {
            boolean isChoice = (previous != null || scope != root) && i > 1 && random.nextInt(5) == 0;
            Vertex child = addVertex(scope, "S" + vertexCount, isChoice ? Type.CHOICE : Type.STATE);
            if (previous != null) {
                addEdge(previous, child, true);
            }
            if (!isChoice && depth < 3 && random.nextInt(depth * 2 + 2) == 0) {
                addComposite(child, depth + 1);
            }
            previous = child;
        }
    }

    private void addComposite(Vertex composite, int depth) {
        boolean canComplete = random.nextInt(3) == 0;
        int regionCount = random.nextInt(1, 4);
        for (int i = 1; i <= regionCount; i++) {
            Vertex scope = regionCount == 1 ? composite : addVertex(composite, composite.name + ":" + i, Type.REGION);
            addChildren(scope, depth);
            if (canComplete) {
                Vertex source = selectRandomElement(scope.children);
                // This edge is written inside the block, so it precedes the others in the text.
                addEdge(source, addVertex(scope, "end", Type.FINAL), true);
                source.edges.addFirst(source.edges.removeLast());
            }
        }
    }

    private Vertex addVertex(Vertex parent, String name, Type type) {
        vertexCount++;
        Vertex vertex = new Vertex(name, type, parent);
        parent.children.add(vertex);
        return vertex;
    }

    private void addEdge(Vertex source, Vertex target, boolean hasGuard) {
        boolean canTargetHistory = !target.children.isEmpty() && !source.isDescendantOf(target);
        String history = canTargetHistory ? selectRandomElement(List.of("", "[H]", "[H*]")) : "";
        if (source == target && history.isEmpty()) {
            return;
        }
        boolean canHaveTriggerOrTimer = hasGuard && source.type == Type.STATE;
        source.edges.add(new Edge(
                source,
                target,
                history,
                canHaveTriggerOrTimer && random.nextBoolean() ? selectRandomElement(TRIGGERS) : "",
                hasGuard ? guardCount++ : -1,
                canHaveTriggerOrTimer && random.nextInt(4) == 0 ? random.nextInt(1, 3) : 0));
    }

    private static boolean hasFinalState(Vertex state) {
        Vertex scope = state.isParallel() ? state.children.getFirst() : state;
        return !scope.children.isEmpty() && scope.children.getLast().type == Type.FINAL;
    }

    private static void appendChildren(StringBuilder text, Vertex scope) {
        for (Vertex child : scope.children) {
            if (child.type == Type.REGION) {
                text.append(child == scope.children.getFirst() ? "" : "--\n");
                appendChildren(text, child);
            } else if (child.type == Type.CHOICE) {
                text.append("state " + child.name + " <<choice>>\n");
            } else if (!child.children.isEmpty()) {
                appendChildren(text.append("state " + child.name + " {\n"), child);
                text.append("}\n");
            } else if (child.type == Type.STATE) {
                text.append(child.name + "\n");
            }
            appendEdges(text, child, true);
        }
        text.append(scope.isParallel() ? "" : "[*] --> " + scope.children.getFirst().name + "\n");
    }

    private static void appendEdges(StringBuilder text, Vertex source, boolean isToFinal) {
        for (Edge edge : source.edges) {
            if ((edge.target.type == Type.FINAL) == isToFinal) {
                text.append("%s --> %s : %s %s %s / log(\"%s\")\n"
                        .formatted(
                                source.name,
                                isToFinal ? "[*]" : edge.target.name + edge.history,
                                edge.trigger,
                                edge.delay > 0 ? "after(" + edge.delay + ")" : "",
                                edge.guardIndex >= 0 ? "[isSet(" + edge.guardIndex + ")]" : "",
                                edge.getAction()));
            }
        }
    }

    private <T> T selectRandomElement(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
