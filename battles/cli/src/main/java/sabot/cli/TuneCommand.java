package sabot.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.cli.output.StderrPrinter;
import sabot.cli.output.Table;
import sabot.engine.BadInputException;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;
import sabot.tuning.TunableBot;
import sabot.tuning.TunableParameter;
import sabot.tuning.TunedJar;
import sabot.tuning.TunedSource;

@Command(
        name = "tune",
        description = "Lists a bot's tunable parameters, or writes a jar with values that you choose.",
        sortOptions = false,
        footer = {"  sabot tune sabot.Instinct", "  sabot tune sabot.Lookahead depth=0 --out NoSearch.jar"})
final class TuneCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "BOT", description = "A robot's or team's name, or the path of its file.")
    String botName = "";

    @Parameters(index = "1..*", paramLabel = "NAME=VALUE", description = "The numbers to change.")
    Map<String, String> newValues = new LinkedHashMap<>();

    @Option(names = "--out", paramLabel = "JAR", description = "The jar to write.")
    @Nullable
    Path outputJar;

    @Option(
            names = "--write-source",
            paramLabel = "ROBOT",
            description = "Writes the values as the defaults in the sources of this robot or project.")
    @Nullable
    String sourceRobot;

    @Mixin
    RobotsOption robots = new RobotsOption();

    @Mixin
    FormatOption output = new FormatOption();

    @Override
    public void run() {
        Catalog catalog = robots.createCatalog();
        TunableBot bot = TunableBot.of(catalog.resolve(botName)).withFixedValues(newValues);
        StderrPrinter messages = new StderrPrinter(spec.commandLine().getErr());
        if (outputJar == null && sourceRobot == null && !newValues.isEmpty()) {
            throw new BadInputException("new values need an output jar; name one with --out, or use --write-source");
        }
        if (outputJar != null) {
            Entrant tuned = new TunedJar(outputJar, List.of(bot.entrant())).write(bot, bot.values());
            messages.printLine("wrote " + tuned.name() + " to " + outputJar);
        }
        if (sourceRobot != null) {
            TunedSource.write(bot, catalog, sourceRobot).forEach(file -> messages.printLine("changed " + file));
        }
        createValueTable(bot, bot.values())
                .print(output.format, spec.commandLine().getOut());
    }

    static Table createValueTable(TunableBot bot, Map<String, Double> values) {
        Table table = new Table("name", "value", "usual", "low", "high");
        for (TunableParameter parameter : bot.parameters()) {
            double value = Objects.requireNonNull(values.get(parameter.name()));
            table.add(
                    parameter.name(),
                    toPlainDecimal(value),
                    toPlainDecimal(parameter.defaultValue()),
                    toPlainDecimal(parameter.low()),
                    toPlainDecimal(parameter.high()));
        }
        return table;
    }

    private static BigDecimal toPlainDecimal(double value) {
        return new BigDecimal(BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
    }
}
