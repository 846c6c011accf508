/** Installs Apache Spark and loads its provider module. This package does not depend on Spark. */
package sabot.arena.cluster;
