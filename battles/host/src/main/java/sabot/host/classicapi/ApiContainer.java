package sabot.host.classicapi;

import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ServiceLoader;
import net.sf.robocode.core.ContainerBase;
import net.sf.robocode.security.HiddenAccess;
import net.sf.robocode.security.IThreadManagerBase;
import org.jspecify.annotations.Nullable;
import robocode.exception.RobotException;
import robocode.robotinterfaces.IAdvancedRobot;
import sabot.sandbox.runtime.Sandbox;

/** The singleton container from which {@code robocode.api} looks up its services. */
public final class ApiContainer extends ContainerBase implements IThreadManagerBase {
    private static final String ENTRY_POINT_CLASS_FILE = "net/sf/robocode/core/RobocodeMainBase.class";

    private static volatile @Nullable ControlApiProvider provider;

    private ApiContainer() {}

    public static synchronized void install() {
        if (instance instanceof ApiContainer) {
            return;
        }
        // Without this class on the system class path, HiddenAccess.init() exits the JVM.
        if (ClassLoader.getSystemResource(ENTRY_POINT_CLASS_FILE) == null) {
            throw new IllegalStateException("Sabot's host must be on the JVM's own class path");
        }
        HiddenAccess.init();
        instance = new ApiContainer();
    }

    public static synchronized ControlApiProvider getProvider() {
        install();
        ControlApiProvider current = provider;
        if (current == null) {
            current = ServiceLoader.load(ControlApiProvider.class, ApiContainer.class.getClassLoader())
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("Sabot's Control API is not on the class path"));
            provider = current;
        }
        return current;
    }

    @Override
    protected <T> @Nullable T getBaseComponent(Class<T> type) {
        if (type == IThreadManagerBase.class) {
            return type.cast(this);
        }
        ControlApiProvider current = provider;
        return current == null ? null : current.getComponent(type);
    }

    @Override
    public boolean isSafeThread() {
        return Sandbox.getCurrentOrNull() == null;
    }

    @Override
    public FileOutputStream createRobotFileStream(String fileName, boolean append) throws IOException {
        Sandbox sandbox = Sandbox.getCurrent();
        if (!IAdvancedRobot.class.isAssignableFrom(sandbox.getCode().getMainClass())) {
            throw new RobotException("only an advanced robot may write files");
        }
        return sandbox.getFiles().openForWriting(fileName, append);
    }
}
