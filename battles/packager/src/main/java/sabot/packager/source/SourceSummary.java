package sabot.packager.source;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a Java source declares, and a superset of what it refers to.
 *
 * @param packageName empty for the default package
 * @param imports the imported names; an on-demand import ends in {@code .*}
 * @param names every simple or qualified name, in order of first use
 * @param strings every string literal
 * @param hasCode whether anything follows the package and import declarations
 * @param loadsComputedNames whether it calls {@code forName} or {@code loadClass} with anything but a literal
 * @param hasConstantLocals whether it may declare a {@code final} local variable with a constant value
 */
public record SourceSummary(
        String packageName,
        List<String> imports,
        List<TypeDeclaration> types,
        Set<String> names,
        Set<String> strings,
        boolean hasCode,
        boolean loadsComputedNames,
        boolean hasConstantLocals) {

    /** Returns the packages whose types the source can use by their simple names, its own first. */
    public List<String> getVisiblePackages() {
        return Stream.concat(
                        Stream.of(packageName),
                        imports.stream()
                                .filter(name -> name.endsWith(".*"))
                                .map(name -> name.substring(0, name.length() - ".*".length())))
                .distinct()
                .toList();
    }
}
