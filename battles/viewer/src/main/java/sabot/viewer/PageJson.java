package sabot.viewer;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Serializes and parses the JSON that the pages exchange with Java. Thread-safe. */
public final class PageJson {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private PageJson() {}

    /** Returns single-line JSON with {@code <} escaped, so that no string can close the enclosing script element. */
    public static String toJson(Object value) {
        return MAPPER.writeValueAsString(value).replace("<", "\\u003c");
    }

    /** Returns the parsed value, or empty if {@code json} is malformed or does not match {@code type}. */
    public static <T> Optional<T> parseJson(byte[] json, Class<T> type) {
        try {
            return Optional.ofNullable(MAPPER.readValue(json, type));
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    /** Returns gzip-compressed JSON in Base64, which a page decompresses on demand. */
    public static String toCompressedJson(Object value) {
        return Base64.getEncoder().encodeToString(compress(MAPPER.writeValueAsBytes(value)));
    }

    /** Returns {@code json} compressed with gzip. */
    public static byte[] compress(byte[] json) {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(compressed)) {
            gzip.write(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return compressed.toByteArray();
    }
}
