package sabot.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Accumulates indented XML, one tag per line. The JDK's {@code XMLStreamWriter} does not escape line feeds in attribute
 * values, which would turn a robot's console output into one line.
 */
final class XmlBuffer {
    private static final String TABS = "\t".repeat(8);

    private final StringBuilder text = new StringBuilder();
    private final Deque<String> openElements = new ArrayDeque<>();
    private final int baseDepth;
    private boolean isStartTagOpen;

    /** Creates a buffer for elements that have {@code baseDepth} ancestors in the document. */
    XmlBuffer(int baseDepth) {
        this.baseDepth = baseDepth;
    }

    XmlBuffer startElement(String name) {
        if (isStartTagOpen) {
            text.append(">\n");
        }
        text.append(TABS, 0, baseDepth + openElements.size()).append('<').append(name);
        openElements.push(name);
        isStartTagOpen = true;
        return this;
    }

    XmlBuffer endElement() {
        String name = openElements.pop();
        if (isStartTagOpen) {
            text.append("/>\n");
        } else {
            text.append(TABS, 0, baseDepth + openElements.size())
                    .append("</")
                    .append(name)
                    .append(">\n");
        }
        isStartTagOpen = false;
        return this;
    }

    XmlBuffer addAttribute(String name, long value) {
        startAttribute(name).append(value).append('"');
        return this;
    }

    XmlBuffer addAttribute(String name, double value) {
        startAttribute(name).append(value).append('"');
        return this;
    }

    XmlBuffer addAttribute(String name, String value) {
        startAttribute(name);
        for (int i = 0; i < value.length(); i++) {
            char character = value.charAt(i);
            switch (character) {
                case '<' -> text.append("&lt;");
                case '>' -> text.append("&gt;");
                case '&' -> text.append("&amp;");
                case '"' -> text.append("&quot;");
                case '\n' -> text.append("&#xA;");
                case '\t', '\r' -> text.append(character);
                // XML 1.0 cannot represent the other control characters, U+FFFE or U+FFFF.
                default -> text.append(character < ' ' || character > '\uFFFD' ? '\uFFFD' : character);
            }
        }
        text.append('"');
        return this;
    }

    int getLength() {
        return text.length();
    }

    /** Returns the accumulated text as UTF-8, and clears it. */
    byte[] drainBytes() {
        byte[] bytes = text.toString().getBytes(UTF_8);
        text.setLength(0);
        return bytes;
    }

    private StringBuilder startAttribute(String name) {
        return text.append(' ').append(name).append("=\"");
    }
}
