/** Makes a new bot's Maven project from templates. */
package sabot.starter;
