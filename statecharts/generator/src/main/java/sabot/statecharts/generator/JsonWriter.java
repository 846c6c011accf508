package sabot.statecharts.generator;

import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;

/** Writes a chart's structure for viewers. Uses Jackson's streaming API, which loads much faster than data binding. */
final class JsonWriter {
    private JsonWriter() {}

    static String writeChart(Chart chart) {
        List<StateNode> states = chart.root().getDescendants();
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(new IndentingContext(), text)) {
            json.writeStartObject().writeStringProperty("owner", chart.owner());
            json.writeArrayPropertyStart("states");
            states.forEach(state -> writeState(json, state));
            json.writeEndArray().writeArrayPropertyStart("edges");
            for (StateNode state : states) {
                state.transitions.forEach(transition -> writeTransition(json, transition));
                if (state.isHistory() && state.defaultTransition != null) {
                    writeTransition(json, state.defaultTransition);
                }
            }
            json.writeEndArray().writeEndObject();
        }
        return text + "\n";
    }

    private static void writeState(JsonGenerator json, StateNode state) {
        StateNode parent = state.getEnclosingState();
        json.writeStartObject()
                .writeStringProperty("name", state.name)
                .writeStringProperty("kind", state.kind.name().toLowerCase(Locale.ROOT))
                .writeStringProperty("parent", parent == null ? null : parent.name)
                .writeBooleanProperty("default", state.isDefault());
        writeLabels(json, "enter", state.enterCode);
        writeLabels(json, "update", state.updateCode);
        writeLabels(json, "exit", state.exitCode);
        writeLabels(json, "reactions", state.reactions);
        json.writeEndObject();
    }

    private static void writeTransition(JsonGenerator json, Transition transition) {
        json.writeStartObject()
                .writeStringProperty("from", transition.source().name)
                .writeStringProperty("to", transition.target().name)
                .writeStringProperty("label", transition.label().formatText())
                .writeEndObject();
    }

    private static void writeLabels(JsonGenerator json, String key, List<TransitionLabel> labels) {
        json.writeArrayPropertyStart(key);
        labels.forEach(label -> json.writeString(label.formatText()));
        json.writeEndArray();
    }

    /** Indents with the same line separator on every platform, so that equal charts give equal jars. */
    private static final class IndentingContext extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        }
    }
}
