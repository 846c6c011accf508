package sabot.statecharts.generator;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import sabot.statecharts.generator.Chart.Attribute;

/** The owner and the attributes of a chart. They are declared in comments, as neither language has syntax for them. */
record Directives(String owner, Map<String, Attribute> attributes) {
    private static final Pattern OWNER = Pattern.compile("(?i)@owner:?\\s+(" + LabelTokenizer.NAME + ")");
    private static final Pattern ATTRIBUTE = Pattern.compile("(?i:@attribute):?\\s+(int|long|double|boolean)\\s+("
            + LabelTokenizer.NAME + ")\\s*(?:=\\s*(-?\\d+(?:\\.\\d+)?|true|false))?\\s*;?");

    static Directives parse(List<SourceLine> lines, String defaultOwner) {
        String owner = defaultOwner;
        Map<String, Attribute> attributes = new LinkedHashMap<>();
        for (SourceLine line : lines) {
            Matcher ownerDirective = OWNER.matcher(line.text());
            if (ownerDirective.matches() && SourceVersion.isName(ownerDirective.group(1))) {
                owner = ownerDirective.group(1);
                continue;
            }
            Attribute attribute = parseAttribute(line);
            if (attributes.put(attribute.name(), attribute) != null) {
                throw line.createError("attribute " + attribute.name() + " is declared twice");
            }
        }
        return new Directives(owner, attributes);
    }

    private static Attribute parseAttribute(SourceLine line) {
        Matcher declaration = ATTRIBUTE.matcher(line.text());
        if (!declaration.matches() || !SourceVersion.isName(declaration.group(2))) {
            throw line.createError("cannot parse " + line.quoteText()
                    + "; write @owner MyBot, or @attribute int shots = 0 with int, long, double or boolean");
        }
        String type = declaration.group(1);
        boolean isBoolean = type.equals("boolean");
        String value = declaration.group(3) != null ? declaration.group(3) : isBoolean ? "false" : "0";
        if (isBoolean != Character.isLetter(value.charAt(0)) || (value.contains(".") && !type.equals("double"))) {
            throw line.createError(value + " is not a valid value for an attribute of type " + type);
        }
        return new Attribute(type, declaration.group(2), type.equals("long") ? value + "L" : value);
    }
}
