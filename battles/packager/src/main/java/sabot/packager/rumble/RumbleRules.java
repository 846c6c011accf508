package sabot.packager.rumble;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The parsed content of {@code rumble-rules.txt}. Class names are binary names, such as {@code java.util.Map$Entry}. */
final class RumbleRules {
    private final Set<String> allowedPackages = new HashSet<>();
    private final Set<String> allowedClasses = new HashSet<>();
    private final Set<String> deniedClasses = new HashSet<>();
    private final List<String> deniedClassPrefixes = new ArrayList<>();
    private final Set<String> deniedSuperclasses = new HashSet<>();
    private final Map<String, List<String>> allowedMembersByClass = new HashMap<>();
    private final Map<String, List<String>> deniedMembersByClass = new HashMap<>();
    private final Map<String, String> adviceByPrefix = new LinkedHashMap<>();

    RumbleRules() {
        try (InputStream in = Objects.requireNonNull(RumbleRules.class.getResourceAsStream("rumble-rules.txt"))) {
            new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .forEach(line -> addRule(List.of(line.split(" +", -1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns whether a robot may extend, implement or use members of {@code className}, which is not its own. */
    boolean isClassAllowed(String className) {
        if (className.startsWith("robocode.")) {
            return !className.startsWith("robocode.control.");
        }
        String packageName = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        return allowedClasses.contains(className)
                || (allowedPackages.contains(packageName) && !isClassDenied(className));
    }

    /** Returns whether the client's class loader rejects any mention of {@code className}, even in a cast. */
    boolean isMentionDenied(String className) {
        return Stream.of("net.sf.robocode", "robocode.control", "javax.swing").anyMatch(className::startsWith);
    }

    boolean isExtendingDenied(String className) {
        return deniedSuperclasses.contains(className);
    }

    boolean isMemberAllowed(String className, String name, String descriptor) {
        return matchesAny(allowedMembersByClass.getOrDefault(className, List.of()), name, descriptor);
    }

    boolean isMemberDenied(String className, String name, String descriptor) {
        return isClassDenied(className)
                || matchesAny(deniedMembersByClass.getOrDefault(className, List.of()), name, descriptor);
    }

    /** Returns how to avoid the rejected class or member {@code reference}, or an empty string. */
    String findAdvice(String reference) {
        return adviceByPrefix.entrySet().stream()
                .filter(entry -> reference.startsWith(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("");
    }

    private boolean isClassDenied(String className) {
        return deniedClasses.contains(className) || deniedClassPrefixes.stream().anyMatch(className::startsWith);
    }

    private static boolean matchesAny(List<String> patterns, String name, String descriptor) {
        return patterns.stream()
                .anyMatch(pattern ->
                        pattern.contains("(") ? (name + descriptor).startsWith(pattern) : name.equals(pattern));
    }

    private void addRule(List<String> tokens) {
        String scope = tokens.get(1);
        List<String> items = tokens.subList(2, tokens.size());
        List<String> qualifiedNames = items.stream()
                .map(item -> item.equals(".") ? scope : scope + "." + item)
                .toList();
        switch (tokens.getFirst()) {
            case "allow-packages" -> allowedPackages.addAll(qualifiedNames);
            case "allow-classes" -> allowedClasses.addAll(qualifiedNames);
            case "deny-classes" ->
                qualifiedNames.forEach(
                        name -> (name.endsWith("*") ? deniedClassPrefixes : deniedClasses).add(name.replace("*", "")));
            case "deny-extending" -> deniedSuperclasses.addAll(qualifiedNames);
            case "allow-members" ->
                allowedMembersByClass
                        .computeIfAbsent(scope, _ -> new ArrayList<>())
                        .addAll(items);
            case "deny-members" ->
                deniedMembersByClass
                        .computeIfAbsent(scope, _ -> new ArrayList<>())
                        .addAll(items);
            case "advice" -> adviceByPrefix.put(scope, String.join(" ", items));
            default -> throw new IllegalStateException("unknown keyword in rumble-rules.txt: " + tokens.getFirst());
        }
    }
}
