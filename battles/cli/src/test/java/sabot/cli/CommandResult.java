package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** A command's exit status, standard output and standard error. */
record CommandResult(int status, String out, String err) {
    static CommandResult of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] arguments = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
        return new CommandResult(
                Main.execute(new PrintWriter(out), new PrintWriter(err), arguments), out.toString(), err.toString());
    }

    CommandResult assertSucceeded() {
        assertEquals(0, status, err);
        return this;
    }

    /** Asserts exit status 2, empty standard output, and one error line that contains {@code cause}. */
    void assertRejected(String cause) {
        assertEquals(2, status, err);
        assertEquals("", out);
        assertEquals(1, err.lines().count(), err);
        assertTrue(err.contains(cause), err);
    }
}
