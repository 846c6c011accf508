/**
 * Tunes the parameters that a bot declares. Optimizers work on genes, which are parameter values scaled to [0, 1]. All
 * candidates use the bot's own classes and get their values from the battle plan, so they share JIT-compiled code.
 */
package sabot.tuning;
