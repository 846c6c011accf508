/** Seeded simulations that check the coverage of confidence intervals and the error rates of the sequential test. */
package sabot.benchmarks.statistics;
