/** Measures the figures of docs/figures.md. Each class whose name ends in {@code Benchmark} is one subcommand. */
package sabot.benchmarks;
