package sabot.packager.source;

import java.util.ArrayList;
import java.util.List;

/** Splits Java source into tokens in linear time. It accepts any text, so that a source with errors can be indexed. */
public final class JavaLexer {
    /** The token classes that indexing distinguishes. A keyword is an identifier. */
    public enum TokenType {
        IDENTIFIER,
        STRING,
        OTHER
    }

    /**
     * One token.
     *
     * @param text for a string, the characters between the quotes
     * @param start the offset of the first character in the source
     * @param end the offset after the last character
     */
    public record Token(TokenType type, String text, int start, int end) {
        /** Returns whether this is the keyword, identifier or symbol {@code expected}. */
        public boolean matches(String expected) {
            return type != TokenType.STRING && text.equals(expected);
        }
    }

    private static final String TEXT_BLOCK_QUOTE = "\"\"\"";

    private final String source;
    private final List<Token> tokens = new ArrayList<>();
    private int offset;

    private JavaLexer(String source) {
        this.source = source;
    }

    /** Returns the tokens of {@code source}, without comments and whitespace. */
    public static List<Token> tokenize(String source) {
        JavaLexer lexer = new JavaLexer(source);
        while (lexer.offset < source.length()) {
            lexer.readToken();
        }
        return lexer.tokens;
    }

    private void readToken() {
        int start = offset;
        char first = source.charAt(offset++);
        // Code from a web page may have no-break spaces. The compiler reports those with their line.
        if (Character.isWhitespace(first) || Character.isSpaceChar(first)) {
            return;
        }
        if (first == '/' && source.startsWith("/", offset)) {
            while (offset < source.length() && !isLineEnd()) {
                offset++;
            }
        } else if (first == '/' && source.startsWith("*", offset)) {
            int end = source.indexOf("*/", offset + 1);
            offset = end < 0 ? source.length() : end + 2;
        } else if (first == '"' || first == '\'') {
            readLiteral(start, source.startsWith(TEXT_BLOCK_QUOTE, start) ? TEXT_BLOCK_QUOTE : String.valueOf(first));
        } else {
            while (isWordPart(first) && offset < source.length() && isWordPart(source.charAt(offset))) {
                offset++;
            }
            TokenType type = isWordPart(first) && !Character.isDigit(first) ? TokenType.IDENTIFIER : TokenType.OTHER;
            tokens.add(new Token(type, source.substring(start, offset), start, offset));
        }
    }

    /** An unterminated literal ends with its line, unless it is a text block. */
    private void readLiteral(int start, String quote) {
        offset = start + quote.length();
        while (offset < source.length() && !source.startsWith(quote, offset) && (quote.length() > 1 || !isLineEnd())) {
            offset += source.charAt(offset) == '\\' ? 2 : 1;
        }
        String content = source.substring(start + quote.length(), Math.min(offset, source.length()));
        offset = Math.min(offset + quote.length(), source.length());
        tokens.add(new Token(TokenType.STRING, content, start, offset));
    }

    private boolean isLineEnd() {
        return source.charAt(offset) == '\n' || source.charAt(offset) == '\r';
    }

    private static boolean isWordPart(char character) {
        return Character.isJavaIdentifierPart(character) || Character.isSurrogate(character);
    }
}
