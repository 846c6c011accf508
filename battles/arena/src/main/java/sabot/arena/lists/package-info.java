/** Reads sets of robots from comma lists, directories, participant files and challenge files. */
package sabot.arena.lists;
