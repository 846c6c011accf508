package sabot.statecharts.generator;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.sourceforge.plantuml.SourceStringReader;
import net.sourceforge.plantuml.abel.Entity;
import net.sourceforge.plantuml.abel.EntityPosition;
import net.sourceforge.plantuml.abel.GroupType;
import net.sourceforge.plantuml.abel.LeafType;
import net.sourceforge.plantuml.abel.Link;
import net.sourceforge.plantuml.klimt.creole.Display;
import net.sourceforge.plantuml.statediagram.StateDiagram;
import org.junit.jupiter.api.Test;
import sabot.statecharts.generator.StateNode.Kind;

/** Compares the generator with PlantUML's own parser. */
class PlantUmlDifferentialTest {
    private static final RandomDiagram.Syntax SYNTAX = new RandomDiagram.Syntax(
            List.of("@startuml", "@startuml bot"),
            "@enduml",
            """
            @ --> @
            @->@: isHurt
            @ -down-> @ : HitByBullet [isHurt && energy < 3] / flee; log("a: b")
            @ -l[#red,dashed]-> @ : after(5)
            @ -[dotted]up-> @ : [a || b] /' comment '/
            @ <- @ : reversed
            @ <-[bold]-- @
            @ x-->o @ <<busy>> : decorated
            @ -[hidden]-> @
            @ -[#blue,hidden]r-> @ : layout
            @ --> @ : [first] \\~/ second
            @ --> [*] : / stop
            @ : enter / aim
            @:Waits --> here {a}
            state @
            State "Exit / Retreat" as @ #pink
            state @ as "Title" <<busy>> #back:pink;line:red
            state @ [[page.html]]
            state @ $tag
            state @ #pink ##[dashed]blue : do / aim
            state Choice^ <<choice>>~@ --> Choice^~Choice^ --> @ : [else]
            @ --> End^~state End^ <<end>>
            state Start^ <<start>>~Start^ --> @
            state Outer^ {~state Exit^ <<exitPoint>>~state Resume^ <<history*>>~Inner^ --> Exit^~[H] --> Inner^~}
            state Outer^ {~state Inner^~}~@ --> Outer^.Inner^~Outer^.New^ : text
            state Twice^ {~@ : text~}~state Twice^ {~Twice^ : do / aim~Twice^ --> @~}
            !$delay = ^~@ --> @ : after($delay)
            !define GUARD^ isHurt~@ --> @ : [GUARD^ && GUARD^x]""".lines().toList(),
            List.of("state @ {", "state @{", "state \"Exit / Retreat\" as @ <<busy>> #pink {", "state @ begin"),
            List.of("}", "end state"),
            List.of("--", "||", "----"),
            """
            ' A --> B
            /' A --> B '/
            /' comment~A --> B~'/
            ~
            state Noted^~note left of Noted^ : A --> B
            state Noted^~note right of Noted^ #pink~A --> B~state C {~--~end note
            state Noted^~note top of Noted^ {~A --> B~}
            @ --> @~note on link~A --> B~endnote
            note "floating" as N^~N^ --> @
            note as N^~A --> B~end note""".lines().toList(),
            """
            title A --> B
            title~A --> B~end title
            center footer A --> B
            header~A --> B~endheader
            caption A --> B
            !$size^ = 1 + 2~caption $size^
            legend top left~A --> B~end legend
            mainframe A --> B
            hide empty description
            left to right direction
            scale 350 width
            skinparam monochrome true
            skinparam state {~BackgroundColor white~Font {~Size 9~}~}
            <style>~stateDiagram {~FontSize 9~}~</style>
            !pragma layout smetana
            sprite $dot [2x2/16] {~FF~FF~}
            json Data^ {~"a": {~"b": "}"~}~}
            frame Frame^ {~state Framed^~}~Framed^ --> @""".lines().toList(),
            """
            !if 0~@ --> @ : never~!endif
            !ifdef TIMID~@ --> @~!else~@ --> @~!endif
            !procedure $link^()~@ --> @~!endprocedure
            !$sum = 1 + 2~@ --> @ : after($sum)
            !$code = "enter / " + "aim"~@ : $code
            @ --> @:isHurt
            @ --> ===Bar^===
            state Fork^ <<fork>>
            state @ <<choice>>
            state Hidden^~hide Hidden^
            state Removed^~remove Removed^
            state Outer^ {~state Outer^~}
            state Outer^ {~@ --> Outer^[H]~}
            state Outer^ {~state Inner^~}~@ --> Outer^.Idle
            state Idle {~@ --> Idle~}
            state Outer^ {~state Inner^~--~state Later^~}~Later^ --> @
            state "Two words"
            /' a '/ @ --> @ /' b '/
            /' a '/ @ --> @
            Idle""".lines().toList(),
            true);

    @Test
    void agreesWithPlantUmlOnRandomDiagrams() {
        List<RandomDiagram> diagrams = DiagramFacts.createDiagrams(SYNTAX);
        DiagramFacts.assertMatchesRendererOrReportsError(
                diagrams, diagrams.stream().map(PlantUmlDifferentialTest::parse).toList());
    }

    private static Optional<DiagramFacts> parse(RandomDiagram diagram) {
        var block = new SourceStringReader(diagram.getText()).getBlocks().getFirst();
        return block.getDiagram() instanceof StateDiagram parsed ? Optional.of(toFacts(parsed)) : Optional.empty();
    }

    private static DiagramFacts toFacts(StateDiagram diagram) {
        DiagramFacts facts = new DiagramFacts();
        Stream.concat(diagram.leafs().stream(), diagram.groups().stream())
                .filter(PlantUmlDifferentialTest::isDrawnState)
                .forEach(entity -> {
                    facts.addNode(getName(entity), getKind(entity), getParentName(entity));
                    if (!getNonFirstRegions(entity).isEmpty()) {
                        facts.addNode(entity.getName() + ":1", Kind.REGION, entity.getName());
                    }
                    entity.getBodier().getRawBody().forEach(text -> facts.addText(getName(entity), text.toString()));
                });
        for (Link drawnLink : diagram.getLinks()) {
            Link link = drawnLink.isInverted() ? drawnLink.getInv() : drawnLink;
            boolean isVisible = !drawnLink.isHidden() && !drawnLink.isInvis();
            if (isVisible && isDrawnState(link.getEntity1()) && isDrawnState(link.getEntity2())) {
                String label = Display.isNull(link.getLabel())
                        ? ""
                        : String.join("\\n", link.getLabel().asList());
                facts.addArrow(getName(link.getEntity1()), getName(link.getEntity2()), label);
            }
        }
        return facts;
    }

    private static boolean isDrawnState(Entity entity) {
        boolean isDecoration = entity.isGroup()
                ? entity.getGroupType() == GroupType.PACKAGE
                : entity.getLeafType() == LeafType.NOTE || entity.getLeafType() == LeafType.JSON;
        return !isDecoration && !entity.isHidden() && !entity.isRemoved();
    }

    private static Kind getKind(Entity entity) {
        if (entity.isGroup()) {
            return entity.getGroupType() == GroupType.CONCURRENT_STATE ? Kind.REGION : Kind.STATE;
        }
        return switch (entity.getLeafType()) {
            case CIRCLE_START -> Kind.INITIAL;
            case CIRCLE_END -> Kind.FINAL;
            case STATE_CHOICE -> Kind.CHOICE;
            case PSEUDO_STATE -> Kind.SHALLOW_HISTORY;
            case DEEP_HISTORY -> Kind.DEEP_HISTORY;
            case STATE -> entity.getEntityPosition() == EntityPosition.EXIT_POINT ? Kind.CHOICE : Kind.STATE;
            default -> null;
        };
    }

    private static String getName(Entity entity) {
        Kind kind = getKind(entity);
        Entity parent = entity.getParentContainer();
        if (kind == Kind.REGION) {
            return parent.getName() + ":" + (getNonFirstRegions(parent).indexOf(entity) + 2);
        } else if (!entity.getName().startsWith("*")) {
            return entity.getName();
        } else if (kind == Kind.INITIAL || kind == Kind.FINAL) {
            return DiagramFacts.getTerminalName(getParentName(entity), kind);
        }
        return parent.getName() + (kind == Kind.DEEP_HISTORY ? "[H*]" : "[H]");
    }

    /** PlantUML has no entity for a first region, whose states are children of the composite state. */
    private static String getParentName(Entity entity) {
        Entity parent = entity.getParentContainer();
        if (parent.isRoot() || parent.getGroupType() == GroupType.PACKAGE) {
            return "root";
        }
        Kind kind = getKind(entity);
        boolean isInRegion = kind != Kind.REGION && kind != Kind.SHALLOW_HISTORY && kind != Kind.DEEP_HISTORY;
        return getName(parent) + (isInRegion && !getNonFirstRegions(parent).isEmpty() ? ":1" : "");
    }

    private static List<Entity> getNonFirstRegions(Entity entity) {
        return entity.isGroup()
                ? entity.groups().stream()
                        .filter(group -> getKind(group) == Kind.REGION)
                        .toList()
                : List.of();
    }
}
