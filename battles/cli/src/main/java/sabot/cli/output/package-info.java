/** The printers of all commands. They escape text for terminals and spreadsheets. */
package sabot.cli.output;
