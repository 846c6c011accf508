package sabot.viewer.recording;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.archive.RobotArchive;
import sabot.viewer.PageJson;

/** A robot's statechart. States refer to each other by index, and a parent comes before its children. */
public record ChartInfo(List<State> states, List<Edge> edges) implements Serializable {
    /** The debug property in which a chart's machine reports its state. */
    static final String STATE_PROPERTY = "state";

    private static final String CHART_FILE_SUFFIX = "Chart.json";
    private static final int MAX_BYTES = 16 << 20;

    /**
     * A state, region or pseudostate.
     *
     * @param kind as in the generator's JSON, such as {@code state} or {@code region}
     * @param parent the parent's index, or -1 at the top level
     */
    public record State(String name, String kind, int parent, boolean initial) implements Serializable {}

    /** A transition between two state indexes. */
    public record Edge(int from, int to, String label) implements Serializable {}

    // The generator's JSON format. A jar may contain any file under that name, so nulls are rejected.
    record ChartJson(
            @JsonSetter(nulls = Nulls.FAIL) String owner,

            @JsonSetter(nulls = Nulls.FAIL, contentNulls = Nulls.FAIL)
            List<StateJson> states,

            @JsonSetter(nulls = Nulls.FAIL, contentNulls = Nulls.FAIL)
            List<TransitionJson> edges) {}

    record StateJson(
            @JsonSetter(nulls = Nulls.FAIL) String name,
            @Nullable String kind,
            @Nullable String parent,
            @JsonProperty("default") boolean initial) {}

    record TransitionJson(
            @Nullable String from,
            @Nullable String to,
            @JsonSetter(nulls = Nulls.FAIL) String label) {}

    /** Returns the chart in {@code archive} whose owner is the class {@code robot} or a superclass, or null. */
    static @Nullable ChartInfo of(RobotArchive archive, Class<?> robotClass) {
        ChartInfo chart = findByOwner(archive, robotClass.getName());
        return chart != null || robotClass.getSuperclass() == null ? chart : of(archive, robotClass.getSuperclass());
    }

    private static @Nullable ChartInfo findByOwner(RobotArchive archive, String className) {
        return archive.getPaths().stream()
                .filter(path -> path.endsWith(CHART_FILE_SUFFIX))
                .flatMap(path -> parse(Objects.requireNonNull(archive.readFile(path)), className).stream())
                .findFirst()
                .orElse(null);
    }

    static Optional<ChartInfo> parse(byte[] json, String className) {
        return json.length > MAX_BYTES
                ? Optional.empty()
                : PageJson.parseJson(json, ChartJson.class)
                        .filter(chartJson -> ("." + className).endsWith("." + chartJson.owner()))
                        .map(ChartInfo::resolveNames);
    }

    private static ChartInfo resolveNames(ChartJson chartJson) {
        Map<@Nullable String, Integer> indexesByName = new HashMap<>();
        List<State> states = new ArrayList<>();
        for (StateJson state : chartJson.states()) {
            String kind = Objects.requireNonNullElse(state.kind(), "state");
            states.add(new State(state.name(), kind, indexesByName.getOrDefault(state.parent(), -1), state.initial()));
            indexesByName.put(state.name(), states.size() - 1);
        }
        List<Edge> edges = chartJson.edges().stream()
                .map(edge -> new Edge(
                        indexesByName.getOrDefault(edge.from(), -1),
                        indexesByName.getOrDefault(edge.to(), -1),
                        edge.label()))
                .filter(edge -> edge.from() >= 0 && edge.to() >= 0)
                .toList();
        return new ChartInfo(states, edges);
    }
}
