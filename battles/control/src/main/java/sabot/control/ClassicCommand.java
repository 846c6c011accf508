package sabot.control;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sabot.common.FileErrors;
import sabot.common.OutputFiles;
import sabot.engine.BadInputException;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.catalog.BattleFile;
import sabot.host.worker.Worker;

/** Implements classic's command line, which runs one battle file and writes its results table. */
public final class ClassicCommand {
    private static final List<String> FLAGS_WITH_VALUE = List.of("-battle", "-results", "-recordxml", "-cwd", "-tps");
    private static final List<String> SWITCHES = List.of("-nodisplay", "-minimize", "-nosound", "-help", "-?");
    private static final List<String> RECORDING_FLAGS = List.of("-record", "-replay");
    private static final List<String> IGNORED_PROPERTIES = List.of("PARALLEL", "EXPERIMENTAL", "PAINTING", "debug");
    private static final String USAGE = """
            Usage: -battle FILE [-results FILE] [-recordXML FILE] [-cwd DIR] [-nodisplay]
              -battle FILE    Runs this battle; a name without a directory is resolved in battles/
              -results FILE   Writes the results here instead of to standard output
              -recordXML FILE Writes every turn here, in classic's XML format
              -cwd DIR        The parent directory of robots/, battles/ and config/
              -nodisplay, -nosound, -minimize and -tps N change nothing, as there is no window
            Properties: -DROBOTPATH=DIR -DWORKINGDIRECTORY=DIR -DRANDOMSEED=N -DNOSECURITY=true
            """;

    private ClassicCommand() {}

    /** Returns whether {@code argument} has the form of a classic flag: one hyphen followed by a word. */
    public static boolean isClassicFlag(String argument) {
        return argument.matches("-[^-].+|-\\?");
    }

    /**
     * Runs the command. Not thread-safe, because -D arguments set system properties.
     *
     * @param out receives the results table or the usage text
     * @param messageSink receives the lines for standard error
     * @throws BadInputException if an argument or the battle file is invalid
     */
    public static void run(List<String> arguments, PrintWriter out, Consumer<String> messageSink) {
        Map<String, String> flags = parseFlags(arguments);
        if (flags.containsKey("-help") || flags.containsKey("-?")) {
            out.print(USAGE);
            return;
        }
        String battleFileName = flags.get("-battle");
        if (battleFileName == null) {
            throw new BadInputException("-battle FILE is required, because Sabot has no window");
        }
        IGNORED_PROPERTIES.stream()
                .filter(Boolean::getBoolean)
                .forEach(name -> messageSink.accept("-D" + name + " has no effect"));
        Path directory = Path.of(flags.getOrDefault("-cwd", System.getProperty("WORKINGDIRECTORY", "")));
        if (!Files.isDirectory(directory)) {
            throw new BadInputException(directory + " is not a directory (-cwd)");
        }
        Path resultsFile = getOutputFile(flags, "-results");
        Path recordFile = getOutputFile(flags, "-recordxml");
        if (resultsFile != null
                && recordFile != null
                && resultsFile
                        .toAbsolutePath()
                        .normalize()
                        .equals(recordFile.toAbsolutePath().normalize())) {
            throw new BadInputException("-results and -recordXML both name " + recordFile);
        }
        try {
            String table = runBattle(new RobocodeHome(directory), battleFileName, recordFile, messageSink);
            if (resultsFile == null) {
                out.print(table);
            } else {
                Files.writeString(resultsFile, table);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the output: " + FileErrors.describe(e), e);
        }
    }

    private static @Nullable Path getOutputFile(Map<String, String> flags, String flag) {
        String path = flags.get(flag);
        if (path == null) {
            return null;
        }
        OutputFiles.requireWritable(Path.of(path));
        return Path.of(path);
    }

    /** Returns the results table. */
    private static String runBattle(
            RobocodeHome home, String battleFileName, @Nullable Path recordFile, Consumer<String> messageSink)
            throws IOException {
        Path battlePath = home.resolveBattleFile(battleFileName);
        BattleFile file = BattleFile.read(battlePath, problem -> messageSink.accept(battlePath + ": " + problem));
        try (Worker worker = new Worker(Worker.DEFAULT_HEAP_MEGABYTES, messageSink);
                XmlRecordFile record = recordFile == null ? null : new XmlRecordFile(recordFile)) {
            BattlePlan plan =
                    home.createPlan(file.settings(), home.getCatalog().resolveAll(file.robots()), file.positions());
            BattleResult result = home.playBattle(
                    plan,
                    loadedPlan -> record == null
                            ? worker.run(loadedPlan)
                            : worker.run(loadedPlan, XmlTurnObserver::new, record));
            if (record != null) {
                record.writeDocument(plan);
            }
            if (BattleListenerRegistry.isLoggingEnabled("logErrors")) {
                result.incidents().forEach(incident -> messageSink.accept(incident.describe()));
            }
            return ResultsFile.format(result.standings(), file.settings().rounds());
        }
    }

    private static Map<String, String> parseFlags(List<String> arguments) {
        Map<String, String> flags = new HashMap<>();
        for (Iterator<String> argumentIterator = arguments.iterator(); argumentIterator.hasNext(); ) {
            String argument = argumentIterator.next();
            String flag = argument.toLowerCase(Locale.ROOT);
            if (FLAGS_WITH_VALUE.contains(flag) && argumentIterator.hasNext()) {
                flags.put(flag, argumentIterator.next());
            } else if (FLAGS_WITH_VALUE.contains(flag)) {
                throw new BadInputException(argument + " needs a value");
            } else if (SWITCHES.contains(flag)) {
                flags.put(flag, "");
            } else if (argument.matches("-D[^=]+=.*")) {
                System.setProperty(
                        argument.substring(2, argument.indexOf('=')), argument.substring(argument.indexOf('=') + 1));
            } else if (RECORDING_FLAGS.contains(flag)) {
                throw new BadInputException(
                        argument
                                + " is not supported: Sabot replays a battle from its seed, and has no binary records; -recordXML is supported");
            } else {
                throw new BadInputException("unknown flag " + argument + "; -help lists classic's flags");
            }
        }
        if (!flags.getOrDefault("-tps", "1").matches("0*[1-9]\\d*")) {
            throw new BadInputException("-tps takes a positive integer, not " + flags.get("-tps"));
        }
        return flags;
    }
}
