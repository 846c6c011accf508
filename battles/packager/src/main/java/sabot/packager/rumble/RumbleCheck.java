package sabot.packager.rumble;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.FieldRefEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sabot.engine.BadInputException;
import sabot.packager.rumble.RumbleViolation.Kind;
import sabot.sandbox.archive.ClassPathRoot;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;

/**
 * Finds the references for which the rumble client, Robocode 1.11.2, refuses to load a robot. Like the client, it reads
 * the whole constant pool of every class that the main class reaches, so code that never runs counts too.
 */
public final class RumbleCheck {
    private static final RumbleRules RULES = new RumbleRules();
    private static final Comparator<RumbleViolation> REPORT_ORDER = Comparator.comparing(RumbleViolation::className)
            .thenComparingInt(RumbleViolation::line)
            .thenComparing(RumbleViolation::reference)
            .thenComparing(RumbleViolation::kind);

    private final RobotTypeHierarchy hierarchy;
    private final Set<String> reachedClasses = new HashSet<>();
    private final Deque<String> pendingClasses = new ArrayDeque<>();
    private final Set<RumbleViolation> violations = new TreeSet<>(REPORT_ORDER);

    private RumbleCheck(ClassPathRoot files) {
        hierarchy = new RobotTypeHierarchy(files);
    }

    /**
     * Checks a robot, or the members of a team. Thread-safe.
     *
     * @return the distinct violations of all {@code robots}; empty if the client loads them
     * @throws BadInputException if a robot's files cannot be read or are damaged
     */
    public static List<RumbleViolation> findViolations(List<RobotRef> robots) {
        return robots.stream()
                .distinct()
                .flatMap(robot -> findViolations(RobotArchive.open(robot), robot.className()).stream())
                .distinct()
                .toList();
    }

    /**
     * Checks one robot. Thread-safe.
     *
     * @param files the robot's jar or class directory
     * @param mainClassName the binary name of the robot's class
     * @return the violations, ordered by class and line; empty if the client loads the robot
     * @throws BadInputException if a class file is damaged
     */
    public static List<RumbleViolation> findViolations(ClassPathRoot files, String mainClassName) {
        RumbleCheck check = new RumbleCheck(files);
        if (!check.hierarchy.isRobotClass(mainClassName)) {
            return List.of(new RumbleViolation(
                    mainClassName,
                    0,
                    Kind.MISSING_CLASS,
                    mainClassName,
                    "a robot's package may not start with robocode, java or kotlin"));
        }
        check.enqueueClass(mainClassName);
        while (!check.pendingClasses.isEmpty()) {
            String className = check.pendingClasses.remove();
            try {
                check.checkClass(className, className.equals(mainClassName));
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new BadInputException(
                        "the class file of " + className + " is damaged, or is for a later Java", e);
            }
        }
        return List.copyOf(check.violations);
    }

    private void enqueueClass(String className) {
        if (hierarchy.isRobotClass(className) && reachedClasses.add(className)) {
            pendingClasses.add(className);
        }
    }

    private void checkClass(String className, boolean isMainClass) {
        ClassModel model = ClassFile.of().parse(Objects.requireNonNull(hierarchy.readRobotClass(className)));
        // Parsing is lazy. Reading the last structure of the file detects truncation.
        var _ = model.attributes();
        checkSupertypes(className, model);
        if (isMainClass) {
            model.methods().forEach(this::enqueueSignatureTypes);
        }
        ReferenceLines lines = new ReferenceLines(model);
        for (PoolEntry entry : model.constantPool()) {
            if (entry instanceof ClassEntry type && !isArray(type)) {
                String name = toBinaryName(type);
                enqueueClass(name);
                if (RULES.isMentionDenied(name)) {
                    addViolations(className, lines.getLines(entry), Kind.DENIED_USE, name);
                } else if (hierarchy.isMissing(name)) {
                    addViolations(className, lines.getLines(entry), Kind.MISSING_CLASS, name);
                }
            } else if (entry instanceof MemberRefEntry member && !isArray(member.owner())) {
                findRejectedOwner(member)
                        .ifPresent(owner -> addViolations(
                                className, lines.getLines(entry), Kind.DENIED_USE, owner + "." + formatMember(member)));
            }
        }
    }

    private void checkSupertypes(String className, ClassModel model) {
        Stream.concat(model.superclass().stream(), model.interfaces().stream())
                .map(RumbleCheck::toBinaryName)
                .filter(name -> !hierarchy.isRobotClass(name) && !hierarchy.isMissing(name))
                .filter(name -> !RULES.isClassAllowed(name) || RULES.isExtendingDenied(name))
                .forEach(name -> addViolations(className, List.of(0), Kind.DENIED_SUPERTYPE, name));
    }

    /** The client lists the main class's public methods by reflection, which loads the types in their signatures. */
    private void enqueueSignatureTypes(MethodModel method) {
        if (method.flags().has(AccessFlag.PUBLIC)
                && !method.methodName().stringValue().startsWith("<")) {
            MethodTypeDesc signature = method.methodTypeSymbol();
            Stream.concat(Stream.of(signature.returnType()), signature.parameterList().stream())
                    .forEach(type -> enqueueClass(
                            type.descriptorString().replaceAll("^\\[*L|;$", "").replace('/', '.')));
        }
    }

    /** Returns the platform type for which {@code member} is rejected, unless it is reported as a class or allowed. */
    private Optional<String> findRejectedOwner(MemberRefEntry member) {
        String owner = toBinaryName(member.owner());
        String name = member.name().stringValue();
        String descriptor = member.type().stringValue();
        if (RULES.isMemberAllowed(owner, name, descriptor)
                || RULES.isMentionDenied(owner)
                || hierarchy.isMissing(owner)) {
            return Optional.empty();
        }
        if (!hierarchy.isRobotClass(owner) && !RULES.isClassAllowed(owner)) {
            return Optional.of(owner);
        }
        // The client matches by name, so a robot's own Thread subclass may not even declare a stop() that it calls.
        return hierarchy.findNearestPlatformTypes(owner).stream()
                .flatMap(type -> Stream.concat(Stream.of(type), RobotTypeHierarchy.findDeclaringSupertypes(type, name)))
                .filter(type -> RULES.isMemberDenied(type, name, descriptor))
                .findFirst();
    }

    private void addViolations(String className, List<Integer> lines, Kind kind, String reference) {
        lines.forEach(line ->
                violations.add(new RumbleViolation(className, line, kind, reference, RULES.findAdvice(reference))));
    }

    private static String formatMember(MemberRefEntry member) {
        if (member instanceof FieldRefEntry) {
            return member.name().stringValue();
        }
        return MethodTypeDesc.ofDescriptor(member.type().stringValue()).parameterList().stream()
                .map(ClassDesc::displayName)
                .collect(Collectors.joining(", ", member.name().stringValue() + "(", ")"));
    }

    private static boolean isArray(ClassEntry type) {
        return type.asInternalName().startsWith("[");
    }

    private static String toBinaryName(ClassEntry type) {
        return type.asInternalName().replace('/', '.');
    }
}
