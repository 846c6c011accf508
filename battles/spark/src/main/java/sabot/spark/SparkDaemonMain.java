package sabot.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.spark.ui.WebUIPage;

/**
 * Runs Spark's master or worker for a {@link LoopbackCluster}. It exits at the end of standard input, that is, when its
 * parent process ends for any reason. The arguments are a settings file, Spark's main class, and that class's
 * arguments.
 */
final class SparkDaemonMain {
    private static final List<String> WEB_UI_LIFECYCLE_METHODS = List.of("bind", "stop");

    private SparkDaemonMain() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Thread.ofPlatform().daemon().start(() -> exitWithParent(Path.of(args[0])));
        disableWebUi();
        Object sparkArguments = Arrays.copyOfRange(args, 2, args.length);
        Class.forName(args[1]).getMethod("main", String[].class).invoke(null, sparkArguments);
    }

    private static void exitWithParent(Path settingsFile) {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
            Files.deleteIfExists(settingsFile);
        } catch (IOException e) {
            System.err.println(e);
        }
        System.exit(0);
    }

    /**
     * The web UI of a master or worker has no authentication, shows the executors' logs and can kill applications, and
     * {@code spark.ui.enabled} does not disable it. So its base class is loaded with empty bodies for the two methods
     * that open and close its port.
     */
    private static void disableWebUi() throws IOException, IllegalAccessException {
        Predicate<MethodModel> isLifecycleMethod =
                method -> WEB_UI_LIFECYCLE_METHODS.contains(method.methodName().stringValue());
        MethodTransform emptyBodyTransform = (method, element) -> {
            if (element instanceof CodeModel) {
                method.withCode(CodeBuilder::return_);
            } else {
                method.with(element);
            }
        };
        try (InputStream in = Objects.requireNonNull(WebUIPage.class.getResourceAsStream("WebUI.class"))) {
            ClassModel original = ClassFile.of().parse(in.readAllBytes());
            if (original.methods().stream().filter(isLifecycleMethod).count() != WEB_UI_LIFECYCLE_METHODS.size()) {
                throw new IllegalStateException("cannot disable the web UI of this version of Spark");
            }
            MethodHandles.privateLookupIn(WebUIPage.class, MethodHandles.lookup())
                    .defineClass(ClassFile.of()
                            .transformClass(
                                    original,
                                    ClassTransform.transformingMethods(isLifecycleMethod, emptyBodyTransform)));
        }
    }
}
