package sabot.statecharts.generator;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import sabot.statecharts.Machine;
import sabot.statecharts.State;
import sabot.statecharts.generator.Chart.Attribute;
import sabot.statecharts.generator.StateNode.Kind;

/** Writes a chart as one machine class, with a nested class for each state and the chart's labels as comments. */
final class JavaWriter {
    private static final Map<String, TypeName> ATTRIBUTE_TYPES =
            Map.of("int", TypeName.INT, "long", TypeName.LONG, "double", TypeName.DOUBLE, "boolean", TypeName.BOOLEAN);
    private static final ClassName EVENT = ClassName.get("robocode", "Event");

    private final Chart chart;
    private final ClassName machineClassName;
    private final ClassName ownerClassName;
    private final Map<String, Integer> chartLinesByComment = new HashMap<>();

    JavaWriter(Chart chart, String packageName, String className) {
        this.chart = chart;
        machineClassName = ClassName.get(packageName, className);
        ownerClassName = ClassName.get(packageName, chart.owner());
    }

    String writeSource() {
        TypeSpec.Builder type = TypeSpec.classBuilder(machineClassName)
                .addJavadoc("The behaviour of {@link $T}. $L\n", ownerClassName, Generator.NOTICE)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(ClassName.get(Machine.class), ownerClassName));
        chart.attributes().forEach(attribute -> type.addField(createField(attribute)));
        List<StateNode> states = chart.root().getDescendants();
        type.addMethod(createConstructor(states));
        states.stream()
                .filter(state -> state.kind == Kind.STATE || state.kind == Kind.CHOICE)
                .forEach(state -> type.addType(createStateClass(state)));
        return JavaFile.builder(machineClassName.packageName(), type.build())
                .indent("    ")
                .skipJavaLangImports(true)
                .build()
                .toString();
    }

    /** Returns the chart line of each comment that {@link #writeSource} has written. */
    Map<String, Integer> getChartLinesByComment() {
        return Map.copyOf(chartLinesByComment);
    }

    private static FieldSpec createField(Attribute attribute) {
        return FieldSpec.builder(ATTRIBUTE_TYPES.get(attribute.type()), attribute.name(), Modifier.PUBLIC)
                .initializer("$L", attribute.initialValue())
                .build();
    }

    private MethodSpec createConstructor(List<StateNode> states) {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addParameter(ownerClassName, "owner")
                .addStatement("super(owner)");
        states.forEach(state -> constructor.addStatement(createAddCall(state)));
        states.stream()
                .flatMap(state -> Stream.concat(
                        state.reactions.stream(), state.transitions.stream().map(Transition::label)))
                .flatMap(label -> label.triggers().stream())
                .distinct()
                .sorted(Comparator.comparing(EventTrigger::name))
                .forEach(trigger -> constructor.addStatement("subscribe($T.class)", getEventType(trigger)));
        return constructor.build();
    }

    private static CodeBlock createAddCall(StateNode state) {
        StateNode parent = state.getEnclosingState();
        CodeBlock parentArgument = parent == null ? CodeBlock.of("") : CodeBlock.of("$S, ", parent.name);
        return switch (state.kind) {
            case STATE -> CodeBlock.of("add($Lnew $L())", parentArgument, getClassName(state));
            case CHOICE -> CodeBlock.of("addChoice($Lnew $L())", parentArgument, getClassName(state));
            case REGION -> CodeBlock.of("addRegion($L$S)", parentArgument, state.name);
            case FINAL -> CodeBlock.of("addFinal($L$S)", parentArgument, state.name);
            case SHALLOW_HISTORY ->
                CodeBlock.of("addHistory($L$S, $S)", parentArgument, state.name, state.getHistoryDefault().name);
            case DEEP_HISTORY ->
                CodeBlock.of("addDeepHistory($L$S, $S)", parentArgument, state.name, state.getHistoryDefault().name);
            case INITIAL -> throw new IllegalArgumentException("initial pseudostate " + state.name + " in a chart");
        };
    }

    private TypeSpec createStateClass(StateNode state) {
        TypeSpec.Builder type = TypeSpec.classBuilder(getClassName(state))
                .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(ClassName.get(State.class), ownerClassName))
                .addMethod(MethodSpec.constructorBuilder()
                        .addStatement("super($S)", state.name)
                        .build());
        if (chart.attributes().isEmpty()) {
            type.addModifiers(Modifier.STATIC);
        }
        Predicate<Transition> hasTrigger =
                transition -> !transition.label().triggers().isEmpty();
        addCodeMethod(type, createOverride("enter"), state.name + " : enter ", state.enterCode);
        addCodeMethod(
                type, createOverride("reactTo").addParameter(EVENT, "event"), state.name + " : ", state.reactions);
        addTransitionMethod(type, createOverride("nextOnEvent").addParameter(EVENT, "event"), state, hasTrigger);
        addTransitionMethod(
                type,
                createOverride("next"),
                state,
                hasTrigger.or(Transition::isCompletion).negate());
        addTransitionMethod(type, createOverride("nextOnCompletion"), state, Transition::isCompletion);
        addCodeMethod(type, createOverride("update"), state.name + " : update ", state.updateCode);
        addCodeMethod(type, createOverride("exit"), state.name + " : exit ", state.exitCode);
        return type.build();
    }

    private void addCodeMethod(
            TypeSpec.Builder type, MethodSpec.Builder method, String commentPrefix, List<TransitionLabel> labels) {
        for (TransitionLabel label : labels) {
            addGuardedCode(method, commentPrefix + label.formatText(), label, createActions(label));
        }
        if (!labels.isEmpty()) {
            type.addMethod(method.build());
        }
    }

    private void addTransitionMethod(
            TypeSpec.Builder type, MethodSpec.Builder method, StateNode state, Predicate<Transition> filter) {
        List<Transition> transitions = state.transitions.stream().filter(filter).toList();
        if (transitions.isEmpty()) {
            return;
        }
        for (Transition transition : transitions) {
            addGuardedCode(method, transition.formatText(), transition.label(), createTransitionBody(transition));
        }
        if (!transitions.getLast().label().isUnconditional()) {
            method.addStatement("return STAY");
        }
        type.addMethod(method.returns(String.class).build());
    }

    private static CodeBlock createTransitionBody(Transition transition) {
        CodeBlock.Builder body = CodeBlock.builder();
        CodeBlock actions = createActions(transition.label());
        if (!actions.isEmpty() && transition.leavesRegion()) {
            body.beginControlFlow("if (!isPreempted($S))", transition.target().name)
                    .add(actions)
                    .endControlFlow();
        } else {
            body.add(actions);
        }
        return body.addStatement("return $S", transition.target().name).build();
    }

    private void addGuardedCode(MethodSpec.Builder method, String comment, TransitionLabel label, CodeBlock body) {
        chartLinesByComment.put("// " + comment.strip(), label.line().number());
        method.addCode("// $L\n", comment.strip());
        if (label.isUnconditional()) {
            method.addCode(body);
        } else {
            method.beginControlFlow("if ($L)", createCondition(label))
                    .addCode(body)
                    .endControlFlow();
        }
    }

    /** The constructor's {@code subscribe} calls import the event classes that the condition names. */
    private static String createCondition(TransitionLabel label) {
        List<Expression> typeTests = label.triggers().stream()
                .map(trigger -> Expression.of("event instanceof " + trigger.getClassName()))
                .toList();
        Stream<Expression> triggerTest =
                typeTests.isEmpty() ? Stream.empty() : Stream.of(Expression.join(" || ", typeTests));
        return Expression.joinConditions(
                        Stream.concat(triggerTest, label.conditions().stream()).toList())
                .javaText();
    }

    private static CodeBlock createActions(TransitionLabel label) {
        CodeBlock.Builder code = CodeBlock.builder();
        label.actions().forEach(action -> code.addStatement("$L", action.javaText()));
        return code.build();
    }

    private static MethodSpec.Builder createOverride(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PROTECTED);
    }

    private static ClassName getEventType(EventTrigger trigger) {
        return EVENT.peerClass(trigger.getClassName());
    }

    private static String getClassName(StateNode state) {
        return Character.toUpperCase(state.name.charAt(0)) + state.name.substring(1) + "State";
    }
}
