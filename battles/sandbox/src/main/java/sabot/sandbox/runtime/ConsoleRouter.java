package sabot.sandbox.runtime;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Consumer;

/** Replaces {@code System.out} and {@code System.err}, to route what library code prints for a robot to its console. */
public final class ConsoleRouter extends PrintStream {
    private final PrintStream original;

    private ConsoleRouter(PrintStream original) {
        super(OutputStream.nullOutputStream(), false, original.charset());
        this.original = original;
    }

    /** Installs the routers. Output from threads that run no robot still goes to the original streams. */
    public static synchronized void install() {
        installRouter(System.out, System::setOut);
        installRouter(System.err, System::setErr);
    }

    @Override
    public void write(int b) {
        getTarget().write(b);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        getTarget().write(bytes, offset, length);
    }

    @Override
    public void flush() {
        getTarget().flush();
    }

    @Override
    public boolean checkError() {
        return getTarget().checkError();
    }

    private PrintStream getTarget() {
        Sandbox sandbox = Sandbox.getCurrentOrNull();
        return sandbox == null ? original : sandbox.getConsole();
    }

    private static void installRouter(PrintStream stream, Consumer<PrintStream> setter) {
        if (!(stream instanceof ConsoleRouter)) {
            setter.accept(new ConsoleRouter(stream));
        }
    }
}
