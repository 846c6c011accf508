/** Self-contained pages. Their scripts and styles are the resources in {@code sabot/viewer/web}. */
package sabot.viewer;
