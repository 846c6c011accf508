package sabot.statecharts.generator;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import sabot.statecharts.Machine;

/** Generates, compiles and loads charts whose owner is {@link ChartOwner}. */
final class CompiledCharts {
    private final List<Class<?>> classes = new ArrayList<>();

    CompiledCharts(List<String> charts, Path directory) throws IOException, ClassNotFoundException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none"));
        List<String> classNames = new ArrayList<>();
        for (String chart : charts) {
            String name = "Bot" + classNames.size();
            String directive = chart.contains("@startuml") ? "' @owner ChartOwner\n" : "%% @owner ChartOwner\n";
            GeneratedSources sources =
                    Generator.generate(name, name, ChartOwner.class.getPackageName(), directive + chart);
            arguments.add(sources.writeTo(directory).toString());
            classNames.add(sources.binaryName());
        }
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new));
        assertTrue(status == 0, "the generated code does not compile");
        ClassLoader loader = new URLClassLoader(new URL[] {directory.toUri().toURL()});
        for (String className : classNames) {
            Class<?> type = loader.loadClass(className);
            // Loads the state classes now, since the directory may be deleted before they are used.
            type.getDeclaredClasses();
            classes.add(type);
        }
    }

    Machine<?> createMachine(int chartIndex, ChartOwner owner) throws ReflectiveOperationException {
        Machine<?> machine = (Machine<?>)
                classes.get(chartIndex).getConstructor(ChartOwner.class).newInstance(owner);
        machine.usePostedEvents();
        return machine;
    }
}
