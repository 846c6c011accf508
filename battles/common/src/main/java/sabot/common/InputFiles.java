package sabot.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import sabot.engine.BadInputException;

/** Reads files that users supply, up to a size limit. */
public final class InputFiles {
    private static final int KIBIBYTE = 1 << 10;
    private static final int MEBIBYTE = 1 << 20;

    /**
     * Only a NUL within this many leading characters indicates a binary file, since javac accepts one in a string
     * literal.
     */
    private static final int BINARY_PREFIX_LENGTH = 16;

    private InputFiles() {}

    /**
     * Reads the whole file.
     *
     * @throws BadInputException if {@code file} cannot be read, or is larger than {@code maxBytes}
     */
    public static byte[] readBytes(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            return readBytes(in, file.toString(), maxBytes);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": " + FileErrors.describeCause(e), e);
        }
    }

    /**
     * Reads {@code in} to its end, and does not close it.
     *
     * @param name identifies the stream in the error message
     * @throws BadInputException if the stream is longer than {@code maxBytes}
     */
    public static byte[] readBytes(InputStream in, String name, int maxBytes) throws IOException {
        byte[] bytes = in.readNBytes(maxBytes);
        if (in.read() >= 0) {
            throw new BadInputException(name + " is larger than the limit of " + formatSize(maxBytes));
        }
        return bytes;
    }

    /**
     * Reads UTF-8 text, and removes a leading byte order mark.
     *
     * @throws BadInputException if {@code file} cannot be read, is larger than {@code maxBytes}, or has a NUL
     *     character near its start, as UTF-16 and binary files do
     */
    public static String readText(Path file, int maxBytes) {
        String text = new String(readBytes(file, maxBytes), UTF_8);
        int nulIndex = text.indexOf('\0');
        if (nulIndex >= 0 && nulIndex < BINARY_PREFIX_LENGTH) {
            throw new BadInputException(file + " is not plain text; save it as UTF-8");
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static String formatSize(int bytes) {
        if (bytes % MEBIBYTE == 0) {
            return bytes / MEBIBYTE + " MiB";
        }
        return bytes % KIBIBYTE == 0 ? bytes / KIBIBYTE + " KiB" : bytes + " bytes";
    }
}
