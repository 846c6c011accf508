/** Records a new or stored battle as a replay page. */
package sabot.viewer.replay;
