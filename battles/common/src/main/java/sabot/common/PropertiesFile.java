package sabot.common;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import sabot.engine.BadInputException;

/** A Java properties file that ignores a byte order mark, the case of keys, and whitespace around values. */
public final class PropertiesFile {
    public static final int MAX_BYTES = 1 << 20;
    private static final String UTF8_BOM = "\u00ef\u00bb\u00bf";

    /** Matches a line that is neither a comment nor a property. Known keys may use a space as separator. */
    private static final Pattern INVALID_LINE = Pattern.compile("(?i)(?![#!]|robocode\\.|team\\.)[^=:]+");

    private final String source;
    private final String text;
    private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /**
     * Parses {@code bytes} as ISO 8859-1, as classic does.
     *
     * @param source names the file in messages
     * @throws BadInputException if the file exceeds {@link #MAX_BYTES}, is malformed, or gives a key two values
     */
    public PropertiesFile(String source, byte[] bytes) {
        this(source, new String(bytes, ISO_8859_1).replaceFirst("^" + UTF8_BOM, ""));
    }

    private PropertiesFile(String source, String text) {
        if (text.length() > MAX_BYTES) {
            throw new BadInputException(source + " is larger than " + (MAX_BYTES >> 20) + " MB");
        }
        this.source = source;
        this.text = text;
        if (text.indexOf('\0') >= 0) {
            throw new BadInputException(source + " is not plain text; save it as ANSI or UTF-8");
        }
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(source + ": " + e.getMessage(), e);
        }
        for (String key : new TreeSet<>(properties.stringPropertyNames())) {
            String value = stripWhitespace(properties.getProperty(key));
            String previousValue = values.put(key, value);
            if (previousValue != null && !previousValue.equals(value)) {
                throw new BadInputException(source + " gives " + key + " twice, with different values");
            }
        }
    }

    /** Parses text that is already decoded. Throws as the constructor does. */
    public static PropertiesFile ofText(String source, String text) {
        return new PropertiesFile(source, text);
    }

    public static PropertiesFile read(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new BadInputException(file + ": no such file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new PropertiesFile(file.toString(), in.readNBytes(MAX_BYTES + 1));
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": " + e, e);
        }
    }

    /** Returns the value of {@code key}, or the empty string if it is absent. */
    public String get(String key) {
        return values.getOrDefault(key, "");
    }

    /**
     * Returns the items of a comma-separated value.
     *
     * @throws BadInputException if items would be lost, because the key is repeated or a line is wrapped without a
     *     backslash
     */
    public List<String> getList(String key) {
        Pattern keyLinePattern = Pattern.compile("(?i)" + Pattern.quote(key) + "[\\s=:].*");
        List<String> lines = text.replaceAll("\\\\\\R", "")
                .lines()
                .map(PropertiesFile::stripWhitespace)
                .toList();
        for (String line : lines) {
            if (INVALID_LINE.matcher(line).matches()) {
                throw new BadInputException(source + ": the line '" + line + "' is not key=value; keep " + key
                        + " on one line, and start a comment with #");
            }
        }
        if (lines.stream().filter(keyLinePattern.asMatchPredicate()).distinct().count() > 1) {
            throw new BadInputException(source + " gives " + key + " twice; join the two with a comma");
        }
        return Arrays.stream(get(key).split(",", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    public Set<String> getKeys() {
        return values.keySet();
    }

    private static String stripWhitespace(String text) {
        return text.replace('\u00a0', ' ').strip();
    }
}
