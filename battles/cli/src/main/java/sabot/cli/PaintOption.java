package sabot.cli;

import picocli.CommandLine.Option;

/** The {@code --paint} option of the commands that write a replay. */
final class PaintOption {
    @Option(names = "--paint", description = "Also records what robots draw in onPaint, which can change the battle.")
    boolean enabled;
}
