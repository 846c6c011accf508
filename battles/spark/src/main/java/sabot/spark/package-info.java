/** Runs the arena's battles on Apache Spark, which does all scheduling and messaging. */
package sabot.spark;
