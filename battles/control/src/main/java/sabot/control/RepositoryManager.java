package sabot.control;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.sf.robocode.repository.IRepositoryManagerBase;
import net.sf.robocode.security.HiddenAccess;
import org.jspecify.annotations.Nullable;
import robocode.control.RobotSpecification;
import sabot.engine.BadInputException;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.RobotDescriptor;
import sabot.sandbox.archive.RobotRef;

/** Converts between the robots of a {@link RobocodeHome} and the Control API's {@code RobotSpecification}s. */
final class RepositoryManager implements IRepositoryManagerBase {

    private static final int NO_MEMBER_INDEX = -1;

    /** Identifies a robot or team by {@code name}, or the team's member at {@code memberIndex}. */
    private record RobotSelector(String name, int memberIndex) implements Serializable {}

    /** An entrant, and the specification that identifies it in the results. */
    record SelectedParticipant(Entrant entrant, RobotSpecification leader) {}

    private final BattleListenerRegistry listeners;
    private RobocodeHome home = new RobocodeHome(Path.of(""));

    RepositoryManager(BattleListenerRegistry listeners) {
        this.listeners = listeners;
    }

    synchronized void setHome(RobocodeHome newHome) {
        home = newHome;
    }

    synchronized RobocodeHome getHome() {
        return home;
    }

    /** Does nothing, because every lookup checks the files for changes. */
    @Override
    public boolean refresh() {
        return false;
    }

    @Override
    public synchronized RobotSpecification[] getSpecifications() {
        return home.getCatalog().listRobots().stream()
                .map(descriptor ->
                        createSpecification(descriptor, new RobotSelector(descriptor.getName(), NO_MEMBER_INDEX)))
                .toArray(RobotSpecification[]::new);
    }

    /** As in classic, a team expands to its members, and an unknown name is reported and skipped. */
    @Override
    public synchronized RobotSpecification[] loadSelectedRobots(String names) {
        Catalog catalog = home.getCatalog();
        List<RobotSpecification> robots = new ArrayList<>();
        int foundCount = 0;
        for (String name : names.split(",", -1)) {
            try {
                if (!name.isBlank()) {
                    RobotDescriptor descriptor = findDescriptor(catalog, name);
                    robots.addAll(
                            descriptor.team()
                                    ? createMemberSpecifications(catalog, descriptor, foundCount)
                                    : List.of(createSpecification(
                                            descriptor, new RobotSelector(descriptor.getName(), NO_MEMBER_INDEX))));
                    foundCount++;
                }
            } catch (BadInputException e) {
                listeners.notifyError(String.valueOf(e.getMessage()), null);
            }
        }
        return robots.toArray(RobotSpecification[]::new);
    }

    /** Loads the current files of {@code specifications}. Specifications with the same team id form one team. */
    synchronized List<SelectedParticipant> selectParticipants(List<RobotSpecification> specifications) {
        Catalog catalog = home.getCatalog();
        Map<Object, List<RobotSpecification>> membersByTeam = new LinkedHashMap<>();
        for (int i = 0; i < specifications.size(); i++) {
            RobotSpecification robot = specifications.get(i);
            RobotDescriptor descriptor =
                    findDescriptor(catalog, getSelector(robot).name());
            boolean selectsAllMembers = descriptor.team() && getSelector(robot).memberIndex() == NO_MEMBER_INDEX;
            for (RobotSpecification member :
                    selectsAllMembers ? createMemberSpecifications(catalog, descriptor, i) : List.of(robot)) {
                String teamId = HiddenAccess.getRobotTeamName(member);
                membersByTeam
                        .computeIfAbsent(teamId == null ? i : teamId, _ -> new ArrayList<>())
                        .add(member);
            }
        }
        return membersByTeam.values().stream()
                .map(members -> createParticipant(catalog, members))
                .toList();
    }

    private static SelectedParticipant createParticipant(Catalog catalog, List<RobotSpecification> members) {
        Entrant entrant = catalog.createEntrant(
                findDescriptor(catalog, getSelector(members.getFirst()).name()));
        if (!entrant.team()) {
            return new SelectedParticipant(entrant, members.getFirst());
        }
        List<RobotConfig> robots = members.stream()
                .map(member -> entrant.members().get(getSelector(member).memberIndex()))
                .toList();
        return new SelectedParticipant(new Entrant(entrant.name(), true, robots), members.getFirst());
    }

    /** The members' team id is the team's name and {@code teamIndex}, as in {@code ab.Swarm 1.0[   0]}. */
    private static List<RobotSpecification> createMemberSpecifications(
            Catalog catalog, RobotDescriptor team, int teamIndex) {
        List<RobotSpecification> members = new ArrayList<>();
        for (RobotConfig config : catalog.createEntrant(team).members()) {
            RobotRef robot = config.robot();
            RobotSpecification member = createSpecification(
                    findDescriptor(catalog, robot.name()), new RobotSelector(team.getName(), members.size()));
            HiddenAccess.setTeamName(member, String.format(Locale.ROOT, "%s[%4d]", team.getName(), teamIndex));
            members.add(member);
        }
        return members;
    }

    private static RobotDescriptor findDescriptor(Catalog catalog, String name) {
        return catalog.findRobot(name).orElseThrow(() -> new BadInputException("Can't find '" + name.strip() + "'"));
    }

    private static RobotSelector getSelector(RobotSpecification robot) {
        return (RobotSelector) HiddenAccess.getFileSpecification(robot);
    }

    private static RobotSpecification createSpecification(RobotDescriptor descriptor, RobotSelector selector) {
        return HiddenAccess.createSpecification(
                selector,
                descriptor.className() + (descriptor.getName().equals(descriptor.getNameAndVersion()) ? "" : "*"),
                emptyToNull(descriptor.getAuthor()),
                emptyToNull(descriptor.getWebpage()),
                emptyToNull(descriptor.version()),
                emptyToNull(descriptor.getRobocodeVersion()),
                descriptor.location().toString(),
                descriptor.className(),
                emptyToNull(descriptor.getDescription()));
    }

    private static @Nullable String emptyToNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
