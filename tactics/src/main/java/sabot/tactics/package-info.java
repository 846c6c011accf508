/**
 * Decision making: rules, fuzzy inference, task assignment, minimax and tunable parameters. Java 8; has no
 * dependencies.
 */
package sabot.tactics;
