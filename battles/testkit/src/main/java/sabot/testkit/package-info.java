/** Battles for tests: set up a {@link sabot.testkit.Scenario}, step it, and assert. Everything runs in the test's own JVM. */
package sabot.testkit;
