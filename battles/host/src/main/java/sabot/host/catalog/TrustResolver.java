package sabot.host.catalog;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sabot.engine.BadInputException;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.sandbox.archive.RobotRef;

/** Marks the robots that a user names as trusted. Another build with the same name stays sandboxed. */
public final class TrustResolver {
    private TrustResolver() {}

    /**
     * Returns {@code entrants} with the named robots trusted.
     *
     * @throws BadInputException if one of {@code names} matches no robot of {@code entrants}, or several
     */
    public static List<Entrant> grantTrust(List<Entrant> entrants, List<String> names, Catalog catalog) {
        Set<RobotRef> trusted = new HashSet<>();
        for (String name : names) {
            resolveName(name, entrants, catalog).members().forEach(member -> trusted.add(member.robot()));
        }
        return entrants.stream()
                .map(entrant -> entrant.mapMembers(
                        member -> trusted.contains(member.robot()) ? member.withTrusted(true) : member))
                .toList();
    }

    private static Entrant resolveName(String name, List<Entrant> entrants, Catalog catalog) {
        List<RobotRef> robots = entrants.stream()
                .flatMap(entrant -> entrant.members().stream())
                .map(RobotConfig::robot)
                .distinct()
                .toList();
        List<RobotRef> matches = robots.stream()
                .filter(robot -> robot.name().equals(name) || robot.className().equals(name))
                .toList();
        if (matches.size() > 1) {
            throw new BadInputException(
                    "--trust " + name + " matches " + matches.size() + " robots; give a version or path");
        }
        Entrant resolved = matches.isEmpty() ? catalog.resolve(name) : Entrant.of(matches.getFirst());
        if (!resolved.members().stream().map(RobotConfig::robot).allMatch(robots::contains)) {
            throw new BadInputException("--trust " + name + " names a robot that does not take part");
        }
        return resolved;
    }
}
