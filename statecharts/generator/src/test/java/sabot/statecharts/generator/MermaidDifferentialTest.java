package sabot.statecharts.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import sabot.statecharts.generator.StateNode.Kind;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Compares the generator with Mermaid's own parser. Skipped without {@code npm ci}, unless mermaid.required is set. */
class MermaidDifferentialTest {
    private static final String TITLE = "Exit / Retreat";

    private static final RandomDiagram.Syntax SYNTAX = new RandomDiagram.Syntax(
            List.of(
                    "stateDiagram-v2",
                    "stateDiagram",
                    "---~title: A --> B~---~stateDiagram-v2",
                    "%%{init: {'theme': 'dark'}}%%~%% comment~stateDiagram-v2"),
            "",
            """
            @ --> @
            @-->@: isHurt
            @ --> @ : HitByBullet [isHurt && energy < 3] / flee, log("a: b #59; c")
            @ --> @ : after(5)<br>/ aim %% comment
            @ --> @ %% comment
            @:::hot --> @:::cold : [a || b]
            @ --> [*] : / stop
            @ : enter / aim
            @:Waits --> here {a}
            @:::hot : exit / stop
            @
            state @~@ --> @
            state "Exit / Retreat" as @
            STATE "Exit / Retreat" as @ : do / aim
            state Choice^ <<choice>>~@ --> Choice^~Choice^ --> @ : [else]
            state Choice^ [[choice]]
            state Inline^ { [*] --> @ }
            state Twice^ {~@~}~state Twice^ {~@ --> Twice^~}""".lines().toList(),
            List.of("state @ {", "state @{", "state \"Exit / Retreat\" as @ {", "state @ { %% comment"),
            List.of("}", "} %% comment"),
            List.of("--"),
            """
            %% A --> B; state C {
            # A --> B
            ~
            direction LR
            note left of @ : A --> B #59; C
            note right of @~A --> B; state C {~--~}~end note
            note "floating" as N^
            classDef hot fill:#f96,stroke:#333;
            class Aiming, Idle hot
            style Idle fill:#fff""".lines().toList(),
            """
            accTitle: A --> B
            accDescr: A --> B
            accDescr {~A --> B~}
            %%{init: {~'theme': 'dark'~}}%%
            hide empty description
            scale 350 width
            click Idle "#idle" "tooltip"
            click Idle href "#idle"
            state Inline^~{~[*] --> @~}""".lines().toList(),
            """
            @ --> @ : [ready] / aim; fire
            @ --> @;
            @ : enter / aim;
            note left of @ : first; second
            @ --> @ : / turn(direction LR)
            @ --> @ : / changeDirection~TBone --> @
            state @ : enter / aim
            state @
            state @~state Choice^ <<choice>>
            state @ <<choice>>
            state @ <<end>>
            state @ <<busy>>
            state Fork^ <<fork>>
            state Choice^ <<choice>>~Choice^ : text
            state Styled^:::hot {~@~}
            state Open^ { @ --> @ : go }
            state Open^ {@}
            state Empty^ {~@~--~}
            state Twice^ {~@~}~state Twice^ {~@~--~@~}
            state Twice^ {~@~--~@~}~state Twice^ {~@~}
            state Idle {~@ --> Idle~}
            @ --> @ --> @
            @ -> @
            @ @
            State --> @
            root --> @
            @ --> root_start
            @ --> [H]
            title My bot
            ' comment
            accTitle: text""".lines().toList(),
            false);

    @Test
    void agreesWithMermaidOnRandomDiagrams() throws IOException, InterruptedException {
        assumeTrue(
                Boolean.getBoolean("mermaid.required") || Files.isDirectory(Path.of("node_modules/@mermaid-js")),
                "Mermaid is not installed; run npm ci in statecharts/generator");
        List<RandomDiagram> diagrams = DiagramFacts.createDiagrams(SYNTAX);
        Process node = new ProcessBuilder("node", "src/test/js/parse-mermaid.mjs")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream input = node.getOutputStream()) {
            input.write(JsonMapper.shared()
                    .writeValueAsBytes(
                            diagrams.stream().map(RandomDiagram::getText).toList()));
        }
        JsonNode models = JsonMapper.shared().readTree(node.getInputStream().readAllBytes());
        assertEquals(0, node.waitFor());
        DiagramFacts.assertMatchesRendererOrReportsError(
                diagrams,
                models.valueStream()
                        .map(model -> model.isNull() ? Optional.<DiagramFacts>empty() : Optional.of(toFacts(model)))
                        .toList());
    }

    private static DiagramFacts toFacts(JsonNode model) {
        DiagramFacts facts = new DiagramFacts();
        for (JsonNode region : model.get("regions")) {
            facts.addNode(getName(region.get("id")), Kind.REGION, getName(region.get("parent")));
        }
        Map<String, String> namesById = new HashMap<>();
        for (JsonNode state : model.get("states")) {
            String id = state.get("id").asString();
            String parentName = state.has("parent") ? getName(state.get("parent")) : "root";
            Kind kind = getKind(id, state.get("kind").asString());
            String name =
                    kind == Kind.INITIAL || kind == Kind.FINAL ? DiagramFacts.getTerminalName(parentName, kind) : id;
            namesById.put(id, name);
            // Mermaid has no history states, and draws A[H] as a box whose name says which state it belongs to.
            facts.addNode(name, kind, id.contains("[H") ? id.substring(0, id.indexOf('[')) : parentName);
            state.get("descriptions")
                    .valueStream()
                    .map(JsonNode::asString)
                    .filter(text -> !text.equals(TITLE))
                    .forEach(text -> facts.addText(name, text));
        }
        for (JsonNode transition : model.get("transitions")) {
            facts.addArrow(
                    namesById.get(transition.get("from").asString()),
                    namesById.get(transition.get("to").asString()),
                    transition.get("label").asString().replace("&#59;", ";"));
        }
        return facts;
    }

    private static Kind getKind(String id, String mermaidKind) {
        return switch (mermaidKind) {
            case "start" -> Kind.INITIAL;
            case "end" -> Kind.FINAL;
            case "choice" -> Kind.CHOICE;
            case "plain", "composite" ->
                id.endsWith("[H]") ? Kind.SHALLOW_HISTORY : id.endsWith("[H*]") ? Kind.DEEP_HISTORY : Kind.STATE;
            default -> null;
        };
    }

    private static String getName(JsonNode id) {
        return id.asString().replace(":region", ":");
    }
}
