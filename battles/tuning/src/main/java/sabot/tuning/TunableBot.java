package sabot.tuning;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import sabot.engine.BadInputException;
import sabot.host.Entrant;
import sabot.host.ParameterValues;
import sabot.host.RobotConfig;
import sabot.packager.release.TunedClasses;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;

/**
 * A robot or team and its tunable parameters.
 *
 * @param tunableEntrant the build of {@code entrant} that reads tuned values at run time; in a released jar it is a
 *     nested jar
 * @param files the files of all members of {@code tunableEntrant}, by path
 * @param values the current value of each parameter, by name
 * @param fixedNames the names of the parameters that are excluded from tuning
 */
public record TunableBot(
        Entrant entrant,
        Entrant tunableEntrant,
        SortedMap<String, byte[]> files,
        List<TunableParameter> parameters,
        Map<String, Double> values,
        Set<String> fixedNames) {
    /** Keeps the formatted values within the size limit of a class file's string constant. */
    public static final int MAX_PARAMETERS = 200;

    /**
     * Reads the parameters of {@code entrant} from its class files.
     *
     * @throws BadInputException if it has no parameter or an invalid one, or is trusted
     */
    public static TunableBot of(Entrant entrant) {
        return find(entrant)
                .orElseThrow(
                        () -> new BadInputException(
                                entrant.name()
                                        + " has nothing to tune; declare parameters in its source with Tuning.number(name, default, low, high)"));
    }

    static Optional<TunableBot> find(Entrant entrant) {
        SortedMap<String, byte[]> files = readFiles(entrant);
        List<TunableParameter> parameters = TuningBytecode.findParameters(files);
        if (parameters.isEmpty()) {
            return Optional.empty();
        }
        if (parameters.size() > MAX_PARAMETERS) {
            throw new BadInputException(entrant.name() + " has " + parameters.size()
                    + " tunable parameters; the limit is " + MAX_PARAMETERS);
        }
        if (entrant.isTrusted()) {
            throw new BadInputException(entrant.name()
                    + " cannot be tuned while it is trusted, since the sandbox supplies its parameter values");
        }
        Map<String, Double> defaultValues = new LinkedHashMap<>();
        parameters.forEach(parameter -> defaultValues.put(parameter.name(), parameter.defaultValue()));
        Entrant tunableEntrant = entrant.mapMembers(TunableBot::selectTunableForm);
        TunableBot untuned = new TunableBot(entrant, tunableEntrant, files, parameters, defaultValues, Set.of());
        return Optional.of(new TunableBot(
                entrant,
                tunableEntrant,
                files,
                parameters,
                untuned.parseValues(TunedClasses.readTunedValues(files)),
                Set.of()));
    }

    private static RobotConfig selectTunableForm(RobotConfig member) {
        RobotRef robot = member.robot();
        if (!RobotArchive.open(robot).getPaths().contains(TunedClasses.TUNABLE_JAR)) {
            return member;
        }
        List<String> nesting = Stream.concat(robot.nesting().stream(), Stream.of(TunedClasses.TUNABLE_JAR))
                .toList();
        String contentHash = RobotArchive.open(Path.of(robot.location()), nesting, robot.className())
                .computeContentHash();
        return member.withRobot(new RobotRef(
                robot.name(), robot.className(), robot.location(), nesting, contentHash, robot.createsDataFiles()));
    }

    private static SortedMap<String, byte[]> readFiles(Entrant entrant) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (RobotConfig member : entrant.members().stream().distinct().toList()) {
            TunedClasses.unfold(RobotArchive.open(member.robot()).getFiles()).forEach((path, content) -> {
                byte[] previousContent = files.put(path, content);
                if (previousContent != null && path.endsWith(".class") && !Arrays.equals(previousContent, content)) {
                    throw new BadInputException(
                            "the members of " + entrant.name() + " have different builds of " + path);
                }
            });
        }
        return Collections.unmodifiableSortedMap(files);
    }

    /**
     * Returns a copy in which the parameters in {@code textByName} are fixed at the parsed values.
     *
     * @throws BadInputException if a name is unknown, or a value is not a number in the parameter's range
     */
    public TunableBot withFixedValues(Map<String, String> textByName) {
        return new TunableBot(
                entrant, tunableEntrant, files, parameters, parseValues(textByName), Set.copyOf(textByName.keySet()));
    }

    private Map<String, Double> parseValues(Map<String, String> textByName) {
        Map<String, Double> newValues = new LinkedHashMap<>(values);
        textByName.forEach(
                (name, text) -> newValues.put(name, getParameter(name).parseValue(text)));
        return newValues;
    }

    private TunableParameter getParameter(String name) {
        return parameters.stream()
                .filter(parameter -> parameter.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(entrant.name() + " has no tunable parameter named " + name
                        + "; it has " + String.join(", ", values.keySet())));
    }

    /** Returns the parameters that are not fixed, in gene order. */
    public List<TunableParameter> getFreeParameters() {
        return parameters.stream()
                .filter(parameter -> !fixedNames.contains(parameter.name()))
                .toList();
    }

    List<Double> getGenes() {
        return getFreeParameters().stream()
                .map(parameter -> parameter.encodeValue(Objects.requireNonNull(values.get(parameter.name()))))
                .toList();
    }

    Map<String, Double> decodeGenes(List<Double> genes) {
        Map<String, Double> newValues = new LinkedHashMap<>(values);
        List<TunableParameter> freeParameters = getFreeParameters();
        for (int i = 0; i < freeParameters.size(); i++) {
            String name = freeParameters.get(i).name();
            newValues.put(
                    name, freeParameters.get(i).decodeGene(genes.get(i), Objects.requireNonNull(values.get(name))));
        }
        return newValues;
    }

    /** Returns this bot with the parameter values that {@code genes} encode. */
    Entrant createCandidate(List<Double> genes) {
        ParameterValues tunedValues = new ParameterValues(decodeGenes(genes));
        return tunableEntrant.mapMembers(member -> member.withTunedValues(tunedValues));
    }
}
