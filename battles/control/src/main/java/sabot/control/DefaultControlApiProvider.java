package sabot.control;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.sf.robocode.gui.IWindowManagerBase;
import net.sf.robocode.io.FileUtil;
import net.sf.robocode.manager.IVersionManagerBase;
import org.jspecify.annotations.Nullable;
import robocode.control.events.IBattleListener;
import sabot.engine.BadInputException;
import sabot.host.classicapi.ControlApiProvider;
import sabot.host.recording.TerminalSanitizer;

/**
 * The service that {@code robocode.api} loads when a program creates a {@code RobocodeEngine} or runs
 * {@code robocode.Robocode}.
 */
public final class DefaultControlApiProvider implements ControlApiProvider, IVersionManagerBase, IWindowManagerBase {
    private static final String API_VERSION = "1.9.5.5";
    /** {@link #API_VERSION} with one byte per component. */
    private static final int API_VERSION_NUMBER = 0x01_09_05_05;

    private static final int CLASSIC_BAD_INPUT_STATUS = 8;

    private final BattleListenerRegistry listeners = new BattleListenerRegistry();
    private final RepositoryManager repository = new RepositoryManager(listeners);
    private final BattleManager battleManager = new BattleManager(repository, listeners);

    @Override
    public void start(@Nullable File home, @Nullable IBattleListener listener) {
        try {
            FileUtil.setCwd(Objects.requireNonNullElse(home, FileUtil.getCwd()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        repository.setHome(new RobocodeHome(FileUtil.getCwd().toPath()));
        if (listener != null) {
            battleManager.addListener(listener);
        }
    }

    @Override
    public void stop() {
        battleManager.waitTillOver();
    }

    @Override
    public void main(String[] args) {
        PrintWriter out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
        try {
            ClassicCommand.run(List.of(args), out, DefaultControlApiProvider::printMessage);
            out.flush();
        } catch (RuntimeException e) {
            // robocode.api would log the exception and exit with status 0.
            printMessage(
                    e instanceof BadInputException || e instanceof UncheckedIOException
                            ? String.valueOf(e.getMessage())
                            : e.toString());
            System.exit(e instanceof BadInputException ? CLASSIC_BAD_INPUT_STATUS : 1);
        }
    }

    static void printMessage(String message) {
        System.err.println("sabot: " + TerminalSanitizer.sanitizeLine(message));
    }

    @Override
    public <T> @Nullable T getComponent(Class<T> type) {
        return Stream.of(battleManager, repository, this)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElse(null);
    }

    @Override
    public void setVisibleForRobotEngine(boolean visible) {
        if (visible) {
            printMessage("setVisible(true) has no effect, because Sabot has no window");
        }
    }

    @Override
    public String getVersion() {
        return API_VERSION;
    }

    @Override
    public String getVersionN() {
        return API_VERSION;
    }

    @Override
    public int getVersionAsInt() {
        return API_VERSION_NUMBER;
    }

    @Override
    public boolean isLastRunVersionChanged() {
        return false;
    }
}
