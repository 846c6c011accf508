package sabot.spark;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads from Linux's /proc where a process accepts TCP connections. */
final class ListeningSockets {
    private static final String TCP_STATE_LISTEN = "0A";

    private ListeningSockets() {}

    /** Returns the local address of each listening socket of {@code process}. */
    static List<String> of(ProcessHandle process) throws IOException {
        Set<String> openFiles = listOpenFiles(process);
        List<String> addresses = new ArrayList<>();
        for (Path table : Stream.of("/proc/net/tcp", "/proc/net/tcp6")
                .map(Path::of)
                .filter(Files::exists)
                .toList()) {
            for (String line : Files.readAllLines(table)) {
                String[] columns = line.strip().split("\\s+");
                if (columns[3].equals(TCP_STATE_LISTEN) && openFiles.contains("socket:[" + columns[9] + "]")) {
                    addresses.add(parseAddress(columns[1].split(":")[0]));
                }
            }
        }
        return addresses;
    }

    private static Set<String> listOpenFiles(ProcessHandle process) throws IOException {
        Set<String> openFiles = new HashSet<>();
        try (Stream<Path> links = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
            for (Path link : links.toList()) {
                try {
                    openFiles.add(Files.readSymbolicLink(link).toString());
                } catch (NoSuchFileException _) {
                    // The descriptor was closed after the directory was listed.
                    continue;
                }
            }
        }
        return openFiles;
    }

    /** Linux prints an address as 32-bit words in the processor's byte order. */
    private static String parseAddress(String hex) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(hex.length() / 2).order(ByteOrder.nativeOrder());
        for (int offset = 0; offset < hex.length(); offset += 8) {
            bytes.putInt(HexFormat.fromHexDigits(hex, offset, offset + 8));
        }
        return InetAddress.getByAddress(bytes.array()).getHostAddress();
    }
}
