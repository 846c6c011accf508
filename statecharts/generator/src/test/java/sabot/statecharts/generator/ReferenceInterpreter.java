package sabot.statecharts.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import sabot.statecharts.generator.RandomChart.Edge;
import sabot.statecharts.generator.RandomChart.Type;
import sabot.statecharts.generator.RandomChart.Vertex;

/** SCXML's set-based algorithm, with the departures that docs/statecharts.md lists. Shares no code with the runtime. */
final class ReferenceInterpreter {
    private final Vertex root;
    private final ChartOwner owner;
    private final List<Vertex> documentOrder;
    private final Set<Vertex> configuration = new HashSet<>();
    private final Map<Vertex, Vertex> lastChildren = new HashMap<>();
    private final Map<Vertex, Integer> updateCounts = new HashMap<>();

    ReferenceInterpreter(RandomChart chart, ChartOwner owner) {
        this.owner = owner;
        root = chart.root;
        documentOrder = root.streamPreorder().skip(1).toList();
    }

    void update(List<String> events) {
        if (configuration.isEmpty()) {
            Set<Vertex> entrySet = new HashSet<>();
            addDefaultDescendants(root, entrySet);
            enterStates(entrySet);
            finishMacrostep();
        }
        for (String event : events) {
            if (event.equals("HitWall")) {
                sortInDocumentOrder(configuration).forEach(state -> log("react", state));
            }
            runMicrostep(edge -> edge.trigger().equals(event));
            finishMacrostep();
        }
        runMicrostep(edge -> edge.trigger().isEmpty() && !edge.isCompletion());
        finishMacrostep();
        for (Vertex state : sortInDocumentOrder(configuration)) {
            log("update", state);
            updateCounts.merge(state, 1, Integer::sum);
        }
    }

    private void finishMacrostep() {
        int stepCount = 0;
        while (runMicrostep(
                edge -> edge.source().type == Type.CHOICE || (edge.isCompletion() && isComplete(edge.source())))) {
            if (++stepCount == 1000) {
                throw new IllegalStateException("endless macrostep");
            }
        }
    }

    private boolean runMicrostep(Predicate<Edge> isCandidate) {
        Set<Edge> enabledEdges = new LinkedHashSet<>();
        List<Vertex> activeStates = sortInDocumentOrder(configuration);
        for (Vertex atomicState : activeStates) {
            if (atomicState.children.isEmpty()) {
                activeStates.stream()
                        .filter(state -> state == atomicState || atomicState.isDescendantOf(state))
                        .flatMap(state -> state.edges.stream())
                        .filter(edge -> isCandidate.test(edge) && isGuardTrue(edge))
                        .findFirst()
                        .ifPresent(enabledEdges::add);
            }
        }
        List<Edge> edges = new ArrayList<>();
        Set<Vertex> exitSet = new HashSet<>();
        for (Edge edge : enabledEdges) {
            Vertex domain = getDomain(edge);
            List<Vertex> exitedStates = configuration.stream()
                    .filter(state -> state.isDescendantOf(domain))
                    .toList();
            if (Collections.disjoint(exitSet, exitedStates)) {
                edges.add(edge);
                exitSet.addAll(exitedStates);
                owner.log(edge.getAction());
            }
        }
        for (Vertex state : sortInDocumentOrder(exitSet).reversed()) {
            log("exit", state);
            configuration.remove(state);
            if (state.type != Type.CHOICE) {
                lastChildren.put(state.parent, state);
            }
        }
        Set<Vertex> entrySet = new HashSet<>();
        edges.forEach(edge -> addEntrySet(edge, entrySet));
        enterStates(entrySet);
        return !edges.isEmpty();
    }

    private boolean isGuardTrue(Edge edge) {
        return updateCounts.get(edge.source()) >= edge.delay()
                && (edge.guardIndex() < 0 || owner.isSet(edge.guardIndex()));
    }

    private boolean isComplete(Vertex state) {
        return state.isParallel()
                ? state.children.stream().allMatch(this::isComplete)
                : state.children.stream().anyMatch(child -> child.type == Type.FINAL && configuration.contains(child));
    }

    private static Vertex getDomain(Edge edge) {
        Vertex domain = edge.source();
        while (domain.isParallel() || !edge.target().isDescendantOf(domain)) {
            domain = domain.parent;
        }
        return domain;
    }

    private void addEntrySet(Edge edge, Set<Vertex> entrySet) {
        Vertex domain = getDomain(edge);
        for (Vertex state = edge.target(); state != domain; state = state.parent) {
            entrySet.add(state);
        }
        if (!edge.history().isEmpty()) {
            addHistory(edge.target(), edge.history().equals("[H*]"), entrySet);
        }
        addDefaultDescendants(domain, entrySet);
    }

    private void addHistory(Vertex state, boolean isDeep, Set<Vertex> entrySet) {
        if (state.isParallel()) {
            state.children.forEach(region -> addHistory(region, isDeep, entrySet));
        } else if (lastChildren.containsKey(state)) {
            entrySet.add(lastChildren.get(state));
            if (isDeep) {
                addHistory(lastChildren.get(state), true, entrySet);
            }
        }
    }

    private static void addDefaultDescendants(Vertex state, Set<Vertex> entrySet) {
        if (state.isParallel()) {
            entrySet.addAll(state.children);
        } else if (!state.children.isEmpty() && Collections.disjoint(entrySet, state.children)) {
            entrySet.add(state.children.getFirst());
        }
        state.children.stream().filter(entrySet::contains).forEach(child -> addDefaultDescendants(child, entrySet));
    }

    private void enterStates(Set<Vertex> entrySet) {
        for (Vertex state : sortInDocumentOrder(entrySet)) {
            configuration.add(state);
            updateCounts.put(state, 0);
            log("enter", state);
        }
    }

    private List<Vertex> sortInDocumentOrder(Set<Vertex> states) {
        return documentOrder.stream().filter(states::contains).toList();
    }

    private void log(String action, Vertex state) {
        if (state.type == Type.STATE) {
            owner.log(action + " " + state.name);
        }
    }
}
