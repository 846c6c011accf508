/** Runs battles that a browser displays and controls in real time. */
package sabot.server.live;
