/** File, hash and name helpers for every module above the engine. They keep no state, and are thread-safe. */
package sabot.common;
