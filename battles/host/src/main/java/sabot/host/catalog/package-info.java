/** Finds robots and teams, and reads their files. Runs none of their code. */
package sabot.host.catalog;
