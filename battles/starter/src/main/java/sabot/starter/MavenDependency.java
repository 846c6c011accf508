package sabot.starter;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A dependency of a generated project. Sabot's artifacts are in no public repository, so they are copied into the
 * project.
 */
record MavenDependency(String group, String artifact, String version) {
    private static final Pattern COORDINATES = Pattern.compile("([\\w.-]+):([\\w.-]+):jar:([\\w.-]+)");

    /** Parses the output of Maven's {@code dependency:list}. */
    static List<MavenDependency> parse(String listing) {
        return COORDINATES
                .matcher(listing)
                .results()
                .map(match -> new MavenDependency(match.group(1), match.group(2), match.group(3)))
                .toList();
    }

    boolean isSabotArtifact() {
        return group.equals("sabot");
    }

    String getFileName() {
        return artifact + "-" + version + ".jar";
    }

    /** Finds the artifact's jar on this JVM's class path. */
    Path findJar() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> entry.endsWith(getFileName()))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(getFileName() + " is not on the class path"));
    }

    /** Uses system scope for Sabot's artifacts, which needs no installation and is unaffected by mirror settings. */
    String toPomElement() {
        String scopeElements = isSabotArtifact()
                ? "<scope>system</scope><systemPath>${sabot.lib}/" + getFileName() + "</systemPath>"
                : artifact.equals("robocode.api") || artifact.equals("jspecify") ? "" : "<scope>test</scope>";
        return "    <dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>%s</dependency>"
                .formatted(group, artifact, version, scopeElements);
    }
}
