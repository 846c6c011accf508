package sabot.statecharts.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Parses one label, and binds its names to the chart's attributes, the event, or the owner's members. */
final class LabelParser {
    private static final Pattern NAME = Pattern.compile(LabelTokenizer.NAME);
    private static final Pattern LITERAL = Pattern.compile(LabelTokenizer.NUMBER + "|true|false");
    private static final Pattern STRING = Pattern.compile(LabelTokenizer.STRING);
    private static final Pattern UNSAFE_STRING_CHARACTER = Pattern.compile("[\\\\\\p{Cc}]");
    private static final Pattern CONSTANT = Pattern.compile("[A-Z][A-Z0-9_]+");
    private static final Set<String> EQUALITY_OPERATORS = Set.of("==", "!=");
    private static final Set<String> OPERATORS = Set.of("<", "<=", ">", ">=", "==", "!=", "+", "-", "*", "%");
    private static final Set<String> ASSIGNMENT_OPERATORS = Set.of("=", "+=", "-=", "*=");
    private static final String EVENT = "event";

    private final SourceLine line;
    private final Directives directives;
    private final LabelTokenizer tokens;
    private final List<EventTrigger> triggers = new ArrayList<>();

    /** False in a guard without brackets, where a slash starts the actions. */
    private boolean isSlashDivision = true;

    LabelParser(SourceLine line, Directives directives) {
        this.line = line;
        this.directives = directives;
        tokens = new LabelTokenizer(line);
    }

    /** Parses the label of a transition, in which text without brackets or a slash is a guard. */
    TransitionLabel parseTransitionLabel() {
        parseTriggers();
        List<Expression> conditions = new ArrayList<>();
        if (!Set.of("", "[", "/", "else").contains(tokens.peek())) {
            isSlashDivision = false;
            conditions.addAll(parseConditions());
            isSlashDivision = true;
        }
        if (!tokens.accept("else") && tokens.accept("[")) {
            if (!tokens.accept("else")) {
                conditions.addAll(parseConditions());
            }
            tokens.expect("]");
        }
        return createLabel(conditions, tokens.accept("/") ? parseActions() : List.of());
    }

    /** Parses the label of a self-transition, in which text without a trigger, brackets or a slash is an action. */
    TransitionLabel parseSelfTransitionLabel() {
        boolean isActionList = !tokens.contains("/") && !tokens.contains("[") && !isAtTrigger();
        return isActionList ? createLabel(List.of(), parseActions()) : parseTransitionLabel();
    }

    private TransitionLabel createLabel(List<Expression> conditions, List<Expression> actions) {
        tokens.accept(";");
        if (tokens.hasNext()) {
            throw tokens.createUnexpectedTokenError();
        }
        return new TransitionLabel(line, List.copyOf(triggers), List.copyOf(conditions), actions);
    }

    private boolean isAtTrigger() {
        return EventTrigger.isEventName(tokens.peek())
                && !isAttribute(tokens.peek())
                && !Set.of("(", ".").contains(tokens.peek(1));
    }

    private void parseTriggers() {
        if (isAtTrigger()) {
            do {
                Optional<EventTrigger> trigger = EventTrigger.parse(tokens.peek(), line);
                triggers.add(trigger.orElseThrow(tokens::createUnexpectedTokenError));
                tokens.next();
            } while (tokens.accept(",") || tokens.accept("||"));
        }
    }

    private List<Expression> parseActions() {
        List<Expression> actions = new ArrayList<>();
        while (tokens.hasNext()) {
            actions.add(isAttribute(tokens.peek()) ? parseAssignment() : parseMemberAccess());
            if (!tokens.accept(",") && !tokens.accept(";")) {
                break;
            }
        }
        return actions;
    }

    private Expression parseAssignment() {
        String attribute = tokens.next();
        if (tokens.peek().equals("++") || tokens.peek().equals("--")) {
            return Expression.of(attribute + tokens.next());
        }
        if (!ASSIGNMENT_OPERATORS.contains(tokens.peek())) {
            throw tokens.createUnexpectedTokenError();
        }
        String operator = tokens.next();
        return parseExpression().wrap(attribute + " " + operator + " ", "");
    }

    private Expression parseExpression() {
        return Expression.join(" && ", parseConditions());
    }

    /** Parses an expression, and splits it at its outermost {@code &&} operators. */
    private List<Expression> parseConditions() {
        List<List<Expression>> alternatives = new ArrayList<>();
        do {
            alternatives.add(parseConjunction());
        } while (tokens.accept("||"));
        return alternatives.size() == 1 ? alternatives.getFirst() : List.of(Expression.joinAlternatives(alternatives));
    }

    private List<Expression> parseConjunction() {
        List<Expression> conjuncts = new ArrayList<>();
        do {
            Expression conjunct = parseOperand();
            while (OPERATORS.contains(tokens.peek())
                    || (isSlashDivision && tokens.peek().equals("/"))) {
                conjunct = Expression.join(" " + tokens.next() + " ", List.of(conjunct, parseOperand()));
            }
            conjuncts.add(conjunct);
        } while (tokens.accept("&&"));
        return conjuncts;
    }

    private Expression parseOperand() {
        String token = tokens.peek();
        if (tokens.accept("!") || tokens.accept("-")) {
            if (token.equals("-") && tokens.peek().equals("-")) {
                throw tokens.createUnexpectedTokenError();
            }
            return parseOperand().wrap(token, "");
        }
        if (tokens.accept("(")) {
            return parseArguments().wrap("(", ")");
        }
        if (STRING.matcher(token).matches()) {
            return parseString();
        }
        if (LITERAL.matcher(token).matches() || isAttribute(token)) {
            return Expression.of(tokens.next());
        }
        if (tokens.accept("after")) {
            tokens.expect("(");
            return parseArguments().wrap("after(", ")");
        }
        if (CONSTANT.matcher(token).matches()) {
            return new Expression(tokens.next(), directives.owner() + "." + token);
        }
        return parseMemberAccess();
    }

    private Expression parseString() {
        if (UNSAFE_STRING_CHARACTER.matcher(tokens.peek()).find()) {
            throw line.createError("a string in a label may not contain a backslash or a control character");
        }
        if (EQUALITY_OPERATORS.contains(tokens.peek(-1)) || EQUALITY_OPERATORS.contains(tokens.peek(1))) {
            throw line.createError("== and != compare references; write name().equals(" + tokens.peek() + ")");
        }
        return Expression.of(tokens.next());
    }

    private Expression parseMemberAccess() {
        if (triggers.isEmpty() || !tokens.accept(EVENT)) {
            Expression member = parseMemberChain();
            return new Expression(member.chartText(), "owner()." + member.javaText());
        }
        String cast = triggers.size() == 1 ? "(" + triggers.getFirst().getClassName() + ") " : "";
        Expression event = new Expression(EVENT, cast + EVENT);
        if (!tokens.accept(".")) {
            return event;
        }
        Expression receiver = cast.isEmpty() ? event : new Expression(EVENT, "(" + event.javaText() + ")");
        return Expression.join(".", List.of(receiver, parseMemberChain()));
    }

    /** In {@code radar.target.isAlive}, the last name is a method, and the others are fields unless they have (). */
    private Expression parseMemberChain() {
        List<Expression> members = new ArrayList<>();
        do {
            if (!NAME.matcher(tokens.peek()).matches()) {
                throw tokens.createUnexpectedTokenError();
            }
            String name = tokens.next();
            if (tokens.accept("(")) {
                Expression call = parseArguments().wrap(name + "(", ")");
                boolean areParenthesesOptional =
                        call.chartText().equals(name + "()") && !tokens.peek().equals(".");
                members.add(areParenthesesOptional ? new Expression(name, call.javaText()) : call);
            } else {
                members.add(new Expression(name, tokens.peek().equals(".") ? name : name + "()"));
            }
        } while (tokens.accept("."));
        return Expression.join(".", members);
    }

    /** Consumes the tokens up to and including the closing parenthesis. */
    private Expression parseArguments() {
        boolean wasSlashDivision = isSlashDivision;
        isSlashDivision = true;
        List<Expression> arguments = new ArrayList<>();
        if (!tokens.peek().equals(")")) {
            do {
                arguments.add(parseExpression());
            } while (tokens.accept(","));
        }
        tokens.expect(")");
        isSlashDivision = wasSlashDivision;
        return Expression.join(", ", arguments);
    }

    private boolean isAttribute(String token) {
        return directives.attributes().containsKey(token) && (triggers.isEmpty() || !token.equals(EVENT));
    }
}
