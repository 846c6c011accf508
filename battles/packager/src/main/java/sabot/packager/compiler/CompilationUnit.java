package sabot.packager.compiler;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;
import sabot.packager.source.SourceFile;
import sabot.statecharts.generator.GeneratedSources;

/** A source or chart as the compiler reads it. A chart's class is generated only if the compiler asks for it. */
final class CompilationUnit extends SimpleJavaFileObject {
    private final SourceFile source;
    private final String binaryName;
    private @Nullable GeneratedSources generated;

    /** Creates the unit in which the compiler finds {@code binaryName}, one of the types that {@code source} declares. */
    CompilationUnit(SourceFile source, String binaryName) {
        super(URI.create(source.getPath().toUri() + (source.isChart() ? ".java" : "")), Kind.SOURCE);
        this.source = source;
        this.binaryName = binaryName;
    }

    SourceFile getSource() {
        return source;
    }

    String getBinaryName() {
        return binaryName;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source.isChart() ? getGenerated().java() : source.getText();
    }

    /** A download named {@code MyBot (1).java} may declare the public class {@code MyBot}. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind otherKind) {
        return otherKind == Kind.SOURCE && !simpleName.contains("-");
    }

    /** Creates a message about line {@code javaLine} of the Java code. For generated code, it names the chart's line. */
    SourceMessage createMessage(long javaLine, String text) {
        long line = source.isChart() ? getGenerated().chartLine(javaLine) : Math.max(0, javaLine);
        String code = line == 0
                ? ""
                : source.getText().lines().skip(line - 1).findFirst().orElse("");
        return new SourceMessage(source.getDisplayPath(), line, text, code.strip());
    }

    private GeneratedSources getGenerated() {
        if (generated == null) {
            generated = source.generateClass();
        }
        return generated;
    }
}
