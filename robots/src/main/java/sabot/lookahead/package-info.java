/** The game tree that {@code sabot.Lookahead} searches. */
package sabot.lookahead;
