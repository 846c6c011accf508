package sabot.statecharts.generator;

import java.util.List;
import java.util.stream.Collectors;

/** A guard or an action, in normalized chart syntax and in Java. */
record Expression(String chartText, String javaText) {
    /** Creates an expression that is written the same way in both languages. */
    static Expression of(String text) {
        return new Expression(text, text);
    }

    static Expression join(String separator, List<Expression> parts) {
        return new Expression(
                parts.stream().map(Expression::chartText).collect(Collectors.joining(separator)),
                parts.stream().map(Expression::javaText).collect(Collectors.joining(separator)));
    }

    /** Joins {@code conditions} with {@code &&}, and parenthesizes those that contain {@code ||}. */
    static Expression joinConditions(List<Expression> conditions) {
        return join(
                " && ",
                conditions.stream()
                        .map(part -> conditions.size() > 1 && part.javaText.contains("||") ? part.wrap("(", ")") : part)
                        .toList());
    }

    /** Joins {@code conjunctions} with {@code ||}. The Java text has parentheses that show the precedence. */
    static Expression joinAlternatives(List<List<Expression>> conjunctions) {
        return join(
                " || ",
                conjunctions.stream()
                        .map(conjuncts -> {
                            Expression joined = join(" && ", conjuncts);
                            return conjuncts.size() == 1
                                    ? joined
                                    : new Expression(joined.chartText, "(" + joined.javaText + ")");
                        })
                        .toList());
    }

    Expression wrap(String prefix, String suffix) {
        return new Expression(prefix + chartText + suffix, prefix + javaText + suffix);
    }
}
