package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

/** Tests the cluster command without a cluster. The module battles/spark has the tests that need one. */
class ClusterCommandTest {
    @Test
    void rejectsSparkVersionWithoutJdk25Support() {
        CommandResult.of("cluster", "install", "--spark-version", "4.1.4").assertRejected("4.2.0 or a later");
    }

    @Test
    void requiresSubcommand() {
        CommandResult.of("cluster").assertRejected("subcommand");
    }

    @Test
    void sparkIsNotOnTheDefaultClassPath() {
        assertFalse(CommandResult.of("classpath").assertSucceeded().out().contains("spark-core"));
    }
}
