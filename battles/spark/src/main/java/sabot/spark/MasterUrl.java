package sabot.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sabot.engine.BadInputException;

/**
 * The parsed value of {@code --spark}.
 *
 * @param text the URL in Spark's format
 * @param addresses the addresses of a standalone master and its standbys; empty for Spark's local mode
 */
record MasterUrl(String text, List<Address> addresses) {
    static final String LOOPBACK = "127.0.0.1";
    static final int MAX_PORT = 65_535;

    private static final String SCHEME = "spark://";
    private static final Pattern LOCAL_MODE_PATTERN = Pattern.compile("local(\\[(\\*|[1-9]\\d{0,2})])?");
    private static final Pattern ADDRESS_PATTERN =
            Pattern.compile("([a-z0-9][a-z0-9.-]*|\\[[0-9a-f:]+]):([1-9]\\d{0,4})/?");

    record Address(String host, int port) {
        /** Checks the host name's text, without a DNS lookup. */
        boolean isLoopback() {
            return host.matches("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
        }
    }

    static MasterUrl parse(String input) {
        String text = input.strip().toLowerCase(Locale.ROOT);
        if (LOCAL_MODE_PATTERN.matcher(text).matches()) {
            return new MasterUrl(text, List.of());
        }
        List<Address> addresses = new ArrayList<>();
        for (String part : text.replaceFirst("^" + SCHEME, "").split(",", -1)) {
            Matcher address = ADDRESS_PATTERN.matcher(part.strip());
            if (!address.matches() || Integer.parseInt(address.group(2)) > MAX_PORT) {
                throw new BadInputException("--spark takes spark://HOST:PORT or local[N], not '" + input + "'");
            }
            addresses.add(new Address(address.group(1), Integer.parseInt(address.group(2))));
        }
        return of(addresses);
    }

    static MasterUrl of(List<Address> addresses) {
        return new MasterUrl(
                addresses.stream()
                        .map(address -> address.host + ":" + address.port)
                        .collect(Collectors.joining(",", SCHEME, "")),
                List.copyOf(addresses));
    }

    boolean isLocalMode() {
        return addresses.isEmpty();
    }

    boolean isOnThisMachine() {
        return addresses.stream().allMatch(Address::isLoopback);
    }
}
