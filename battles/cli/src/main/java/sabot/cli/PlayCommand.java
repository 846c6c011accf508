package sabot.cli;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sabot.cli.output.StderrPrinter;
import sabot.cli.output.TerminalProgressBar;
import sabot.host.catalog.BattleFile;
import sabot.host.worker.Worker;
import sabot.server.live.LiveOptions;
import sabot.server.live.LiveSession;

@Command(
        name = "play",
        description = "Shows a battle live in your browser, until Ctrl-C.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "  sabot play MyBot.java sample.Walls --watch",
            "  sabot play sample.Crazy --drive",
            "  sabot play --drive --evolve"
        })
final class PlayCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    BattleOptions battle = new BattleOptions();

    @Option(names = "--drive", description = "Adds a tank that you steer by keyboard and mouse.")
    boolean drive;

    @Option(names = "--evolve", description = "Evolves each round's opponents from the fittest ones so far.")
    boolean evolve;

    @Option(names = "--watch", description = "Restarts the battle whenever a robot's source, chart or jar is saved.")
    boolean watch;

    @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1 (default: any free port).")
    int port;

    @Option(names = "--no-open", description = "Prints the page's URL without opening a browser.")
    boolean noOpen;

    @Mixin
    MemoryOption memory = new MemoryOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        StderrPrinter messages = new StderrPrinter(spec.commandLine().getErr());
        LiveOptions options = new LiveOptions(port, drive, evolve, watch);
        if (battle.arguments.isEmpty()) {
            battle.arguments.addAll(options.getDefaultRobots());
        }
        List<String> robots = BattleFile.of(battle.arguments).robots();
        try (Worker worker = new Worker(memory.getMegabytes());
                LiveSession session = new LiveSession(options, robots, battle::createPlan, worker)) {
            printAndOpenAddress(session.getAddress(), messages);
            session.run(new PlayPrinter(spec.commandLine().getOut(), messages));
        }
        return ExitCode.OK;
    }

    private void printAndOpenAddress(URI address, StderrPrinter messages) {
        spec.commandLine().getOut().println(address);
        spec.commandLine().getOut().flush();
        messages.printLine("The battle is at this address until you press Ctrl-C.");
        if (noOpen || !TerminalProgressBar.isTerminal()) {
            return;
        }
        String osName = System.getProperty("os.name");
        String opener = osName.startsWith("Mac") ? "open" : osName.startsWith("Windows") ? "explorer" : "xdg-open";
        try {
            new ProcessBuilder(opener, address.toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            messages.printLine("Open it in a browser.");
        }
    }
}
