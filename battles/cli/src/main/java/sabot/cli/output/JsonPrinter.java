package sabot.cli.output;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultPrettyPrinter;

/** Prints maps, collections, {@link Table}s, numbers, booleans and text as JSON, in ASCII with no control codes. */
public final class JsonPrinter implements AutoCloseable {
    private static final int DELETE = 0x7f;

    private final PrintWriter out;
    private final JsonGenerator generator;

    private JsonPrinter(PrintWriter out) {
        this.out = out;
        ObjectWriteContext indented = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return new DefaultPrettyPrinter();
            }
        };
        generator = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .highestNonEscapedChar(DELETE)
                .characterEscapes(new DeleteCharacterEscapes())
                .build()
                .createGenerator(indented, out);
    }

    public static void print(Object value, PrintWriter out) {
        try (JsonPrinter json = new JsonPrinter(out)) {
            json.add(value);
        }
    }

    /** Starts an array. {@link #add} prints each element immediately, and {@link #close} ends the array. */
    public static JsonPrinter startArray(PrintWriter out) {
        JsonPrinter json = new JsonPrinter(out);
        json.generator.writeStartArray();
        return json;
    }

    public void add(Object value) {
        write(value);
        generator.flush();
    }

    @Override
    public void close() {
        generator.close();
        out.println();
        out.flush();
    }

    private void write(@Nullable Object value) {
        switch (value) {
            case null -> generator.writeNull();
            case Table table -> write(table.toMaps());
            case Boolean flag -> generator.writeBoolean(flag);
            case BigDecimal number -> generator.writeNumber(number);
            case Number number when !Double.isFinite(number.doubleValue()) -> generator.writeNull();
            case Number number -> generator.writeNumber(number.toString());
            case Map<?, ?> map -> {
                generator.writeStartObject();
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    generator.writeName(String.valueOf(entry.getKey()));
                    write(entry.getValue());
                }
                generator.writeEndObject();
            }
            case Collection<?> items -> {
                generator.writeStartArray();
                for (Object item : items) {
                    write(item);
                }
                generator.writeEndArray();
            }
            default -> generator.writeString(value.toString());
        }
    }

    /** Escapes U+007F, the only control character that Jackson's settings cannot escape. */
    private static final class DeleteCharacterEscapes extends CharacterEscapes {
        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes[DELETE] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }
}
