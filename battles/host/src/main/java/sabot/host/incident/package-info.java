/** Describes the failures of robots. Depends on no other package of the host. */
package sabot.host.incident;
