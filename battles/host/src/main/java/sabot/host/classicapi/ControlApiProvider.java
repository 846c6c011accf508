package sabot.host.classicapi;

import java.io.File;
import org.jspecify.annotations.Nullable;
import robocode.control.events.IBattleListener;

/** The service behind {@code RobocodeEngine} and {@code robocode.Robocode}. */
public interface ControlApiProvider {
    void start(@Nullable File home, @Nullable IBattleListener listener);

    void stop();

    void main(String[] args);

    /** Returns the manager of {@code type} that {@code robocode.api} looks up, or null if there is none. */
    <T> @Nullable T getComponent(Class<T> type);
}
