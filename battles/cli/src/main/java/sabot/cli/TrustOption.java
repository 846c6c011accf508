package sabot.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.TrustResolver;

/** The {@code --trust} option: the robots that run outside the sandbox. */
final class TrustOption {
    @Option(
            names = "--trust",
            paramLabel = "ROBOT",
            description = "Runs a robot of your own with no allow-list, quota or budget; may repeat.")
    List<String> names = new ArrayList<>();

    @Option(names = "-DNOSECURITY", arity = "1", paramLabel = "true", description = "Trusts every robot.")
    boolean trustsAll = Boolean.getBoolean("NOSECURITY");

    /** {@code entrants} must hold every participant, since a name that matches none of them is rejected. */
    List<Entrant> applyTrust(List<Entrant> entrants, Catalog catalog) {
        return trustsAll
                ? entrants.stream().map(Entrant::trusted).toList()
                : TrustResolver.grantTrust(entrants, names, catalog);
    }
}
