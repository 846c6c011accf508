/** Runs a battle of real robots: a {@link sabot.host.BattlePlan} goes in, and a {@link sabot.host.BattleResult} comes out. */
package sabot.host;
