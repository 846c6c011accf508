package sabot.sandbox.instrumentation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.instrumentation.ClassSummary.StaticResetMode;

/** Resolves class and member references among a robot's classes as the JVM does. Not thread-safe. */
public final class RobotClasses {
    private static final String OBJECT = "java/lang/Object";

    private final Function<String, byte @Nullable []> fileReader;
    private final Map<String, Optional<ClassSummary>> summaries = new HashMap<>();
    private final Map<String, Integer> ids = new HashMap<>();
    private final List<String> namesById = new ArrayList<>();

    /**
     * {@code fileReader} maps a path, such as {@code ab/Gnat.class}, to the file's content, or to null if it is absent.
     */
    public RobotClasses(Function<String, byte @Nullable []> fileReader) {
        this.fileReader = fileReader;
    }

    public byte @Nullable [] readClassFile(String internalName) {
        return SharedClasses.isReserved(internalName) ? null : fileReader.apply(internalName + ".class");
    }

    /** Returns null if the class is not a robot class or its class file is malformed. */
    public @Nullable ClassSummary getSummary(String internalName) {
        return summaries.computeIfAbsent(internalName, this::readSummary).orElse(null);
    }

    /** Returns the small integer by which instrumented code refers to the class. */
    public int getClassId(String internalName) {
        return ids.computeIfAbsent(internalName, name -> {
            namesById.add(name);
            return namesById.size() - 1;
        });
    }

    public String getClassName(int id) {
        return namesById.get(id);
    }

    /** Returns the class and those of its superclasses that are robot classes. */
    Set<ClassSummary> getSuperclassChain(String internalName) {
        Set<ClassSummary> chain = new LinkedHashSet<>();
        ClassSummary summary = getSummary(internalName);
        while (summary != null && chain.add(summary)) {
            summary = getSummary(summary.superName);
        }
        return chain;
    }

    /** Returns the nearest library superclass, followed by all interfaces, including the robot's own. */
    Set<String> getLibrarySuperclassAndInterfaces(String internalName) {
        Set<ClassSummary> chain = getSuperclassChain(internalName);
        Set<String> supertypes = new LinkedHashSet<>();
        supertypes.add(chain.stream()
                .reduce((_, last) -> last)
                .map(last -> last.superName)
                .orElse(OBJECT));
        for (ClassSummary summary : chain) {
            addInterfaces(summary, supertypes);
        }
        return supertypes;
    }

    /** Returns the robot class that declares {@code member}, or null. Ignores methods declared only by interfaces. */
    @Nullable
    ClassSummary findDeclaringClass(MemberRef member) {
        for (ClassSummary summary : getSuperclassChain(member.owner())) {
            if (summary.declares(member)) {
                return summary;
            }
            if (member.isField()) {
                Set<String> interfaces = new LinkedHashSet<>();
                addInterfaces(summary, interfaces);
                for (String name : interfaces) {
                    ClassSummary candidate = getSummary(name);
                    if (candidate == null
                            ? SharedClasses.hasMember(member.withOwner(name))
                            : candidate.declares(member)) {
                        return candidate;
                    }
                }
            }
        }
        return null;
    }

    /** Returns whether a robot class or library class extends or implements one of {@code libraryTypes}. */
    boolean isSubtypeOfAny(String internalName, List<String> libraryTypes) {
        Set<String> types = getSummary(internalName) == null
                ? Set.of(internalName)
                : getLibrarySuperclassAndInterfaces(internalName);
        return types.stream()
                .anyMatch(
                        type -> libraryTypes.stream().anyMatch(supertype -> SharedClasses.isSubtype(type, supertype)));
    }

    /** Returns whether uses of the class need a check that its static initializer has run in this battle. */
    boolean needsInitialization(String internalName) {
        return getSuperclassChain(internalName).stream()
                .anyMatch(summary -> summary.getStaticResetMode() == StaticResetMode.REINITIALIZED);
    }

    /** Returns the rule for {@code member}, which may be referenced through a library class or a robot class. */
    AllowListRule findRule(MemberRef member, Policy policy) {
        if (member.name().startsWith(MemberRef.SYNTHETIC_PREFIX)) {
            return AllowListRule.DENIED;
        }
        if (member.owner().startsWith("[")) {
            return policy.findRule(member.withOwner(OBJECT));
        }
        if (getSummary(member.owner()) == null) {
            AllowListRule rule = policy.findRule(member);
            // A missing class causes NoClassDefFoundError, as it does in classic.
            return rule.equals(AllowListRule.DENIED) && SharedClasses.findClass(member.owner()) == null
                    ? AllowListRule.ALLOWED
                    : rule;
        }
        return member.isConstructor() || findDeclaringClass(member) != null
                ? AllowListRule.ALLOWED
                : findInheritedRule(member, policy);
    }

    /** Returns the rule for the library member that a robot class inherits under the signature of {@code member}. */
    AllowListRule findInheritedRule(MemberRef member, Policy policy) {
        for (String supertype : getLibrarySuperclassAndInterfaces(member.owner())) {
            MemberRef inherited = member.withOwner(supertype);
            if (getSummary(supertype) == null && (policy.hasRulesFor(member.name()) || !policy.allowsType(supertype))) {
                AllowListRule rule = policy.findRule(inherited);
                if (!rule.isAllowed() && SharedClasses.hasMember(inherited)) {
                    return rule;
                }
            }
        }
        return AllowListRule.ALLOWED;
    }

    private void addInterfaces(ClassSummary summary, Set<String> target) {
        for (String name : summary.interfaces) {
            ClassSummary interfaceSummary = getSummary(name);
            if (target.add(name) && interfaceSummary != null) {
                addInterfaces(interfaceSummary, target);
            }
        }
    }

    private Optional<ClassSummary> readSummary(String internalName) {
        byte[] classFile = readClassFile(internalName);
        try {
            return Optional.ofNullable(classFile)
                    .map(ClassSummary::new)
                    .filter(summary -> summary.name.equals(internalName));
        } catch (RuntimeException _) {
            // ASM throws arbitrary runtime exceptions on malformed input. Loading the class reports the error.
            return Optional.empty();
        }
    }
}
