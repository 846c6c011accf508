package sabot.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.TreeMap;
import sabot.common.FileErrors;
import sabot.control.XmlTurnObserver.TurnChunk;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.worker.MessageListener;

/**
 * Writes the file of {@code -recordXML}. Its header has each round's turn count, so the turns from {@link XmlTurnObserver} are kept
 * in a temporary file until the battle has ended.
 */
final class XmlRecordFile implements MessageListener<TurnChunk>, AutoCloseable {
    private static final String DOCUMENT_START = """
            <?xml version="1.0" encoding="UTF-8"?>
            <record xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="battleRecord.xsd">
            """;

    private final Path file;
    private final FileChannel temporaryTurnsFile;
    private final Map<Integer, Integer> turnCountByRound = new TreeMap<>();

    XmlRecordFile(Path file) throws IOException {
        this.file = file;
        temporaryTurnsFile = FileChannel.open(
                Files.createTempFile("sabot-record", ".xml"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    @Override
    public void accept(TurnChunk chunk) {
        turnCountByRound.merge(chunk.roundIndex(), chunk.turnCount(), Integer::sum);
        try {
            Channels.newOutputStream(temporaryTurnsFile).write(chunk.xml());
        } catch (IOException e) {
            throw createTemporaryFileError(e);
        }
    }

    @Override
    public void restart() {
        turnCountByRound.clear();
        try {
            temporaryTurnsFile.truncate(0);
        } catch (IOException e) {
            throw createTemporaryFileError(e);
        }
    }

    void writeDocument(BattlePlan plan) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(DOCUMENT_START.getBytes(UTF_8));
            out.write(formatRecordInfo(plan));
            out.write("\t<turns>\n".getBytes(UTF_8));
            Channels.newInputStream(temporaryTurnsFile.position(0)).transferTo(out);
            out.write("\t</turns>\n</record>\n".getBytes(UTF_8));
        }
    }

    @Override
    public void close() throws IOException {
        temporaryTurnsFile.close();
    }

    private byte[] formatRecordInfo(BattlePlan plan) {
        BattleSettings settings = plan.settings();
        XmlBuffer xml = new XmlBuffer(1)
                .startElement("recordInfo")
                .addAttribute("robotCount", plan.getRobots().size())
                .addAttribute("roundsCount", turnCountByRound.size())
                .addAttribute("ver", 2)
                .startElement("rules")
                .addAttribute("battlefieldWidth", settings.width())
                .addAttribute("battlefieldHeight", settings.height())
                .addAttribute("numRounds", settings.rounds())
                .addAttribute("gunCoolingRate", settings.gunCoolingRate())
                .addAttribute("inactivityTime", settings.inactivityTurns())
                .addAttribute("ver", 2)
                .endElement()
                .startElement("rounds");
        turnCountByRound
                .values()
                .forEach(turnCount -> xml.startElement("turns")
                        .addAttribute("value", turnCount.longValue())
                        .endElement());
        // As in classic, a record from the command line has no results element.
        return xml.endElement().endElement().drainBytes();
    }

    private UncheckedIOException createTemporaryFileError(IOException cause) {
        return new UncheckedIOException(
                "cannot write a temporary file for " + file + ": " + FileErrors.describeCause(cause), cause);
    }
}
