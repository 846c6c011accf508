package sabot.host;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The values that a robot's {@code Tuning.number} calls return in place of their defaults. Immutable.
 *
 * @param valuesByName the value of each parameter; a name contains no semicolon, equals sign or line break
 */
public record ParameterValues(Map<String, Double> valuesByName) implements Serializable {
    public static final ParameterValues NONE = new ParameterValues(Map.of());

    private static final String SYSTEM_PROPERTY = "sabot.tuning";

    public ParameterValues {
        valuesByName = Collections.unmodifiableMap(new LinkedHashMap<>(valuesByName));
    }

    /**
     * Parses the result of {@link #format}.
     *
     * @throws IllegalArgumentException if {@code text} has another syntax
     */
    public static ParameterValues parse(String text) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (String pair : text.isEmpty() ? new String[0] : text.split(";", -1)) {
            int separatorIndex = pair.indexOf('=');
            if (separatorIndex < 0) {
                throw new IllegalArgumentException("expected name=value, not " + pair);
            }
            values.put(pair.substring(0, separatorIndex), Double.valueOf(pair.substring(separatorIndex + 1)));
        }
        return new ParameterValues(values);
    }

    public boolean isEmpty() {
        return valuesByName.isEmpty();
    }

    /** Returns the values as {@code name=value;name=value}. */
    public String format() {
        return valuesByName.entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
                .collect(Collectors.joining(";"));
    }

    /** Returns the system properties through which a sandboxed robot reads these values. */
    Map<String, String> toSystemProperties() {
        return isEmpty() ? Map.of() : Map.of(SYSTEM_PROPERTY, format());
    }
}
