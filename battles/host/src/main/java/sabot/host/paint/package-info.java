/** Converts robots' {@code Graphics2D} calls to draw commands. Never rasterizes, and opens no display or font file. */
package sabot.host.paint;
