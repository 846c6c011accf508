package sabot.sandbox.hooks;

import java.util.ResourceBundle;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Hooks that give a robot private loggers, which discard all records. The JDK's loggers are shared by the JVM. */
public final class LoggerHooks {
    private LoggerHooks() {}

    public static Logger getLogger(String name) {
        Logger logger = new Logger(name, null) {};
        logger.setLevel(Level.OFF);
        return logger;
    }

    public static Logger getGlobal() {
        return getLogger(Logger.GLOBAL_LOGGER_NAME);
    }

    public static System.Logger getSystemLogger(String name) {
        return new DisabledLogger(name);
    }

    private record DisabledLogger(String name) implements System.Logger {
        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isLoggable(System.Logger.Level level) {
            return false;
        }

        @Override
        public void log(System.Logger.Level level, ResourceBundle bundle, String message, Throwable thrown) {}

        @Override
        public void log(System.Logger.Level level, ResourceBundle bundle, String format, Object... arguments) {}
    }
}
