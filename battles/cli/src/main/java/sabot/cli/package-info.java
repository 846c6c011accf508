/** The {@code sabot} command: one class for each subcommand, which parses, calls the modules below, and prints. */
package sabot.cli;
