package sabot.control;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

class XmlBufferTest {
    @Test
    void anyRobotTextStaysOneAttributeValue() throws Exception {
        byte[] xml = new XmlBuffer(0)
                .startElement("robot")
                .addAttribute("out", "\"/><a b='&amp;\n\u00e9\ud83d\ude00\0\u001b\uffff\ud800")
                .endElement()
                .drainBytes();
        assertEquals(
                "\"/><a b='&amp;\n\u00e9\ud83d\ude00\ufffd\ufffd\ufffd?",
                DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(xml))
                        .getDocumentElement()
                        .getAttribute("out"));
    }
}
