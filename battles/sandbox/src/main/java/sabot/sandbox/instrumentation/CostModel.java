package sabot.sandbox.instrumentation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import sabot.sandbox.instrumentation.ClassSummary.MethodSummary;

/**
 * Decides which methods get metering code, and what a call to an unmetered method costs its caller. Most methods are
 * small and not recursive; charging them to their callers keeps them small enough for the JIT to inline. The model is
 * computed for a whole archive at once, so it does not depend on the order of class loading.
 */
final class CostModel {
    private static final int LIBRARY_CALL_COST = 10;
    private static final int MAX_UNMETERED_COST = 600;
    private static final int MAX_UNMETERED_DEPTH = 64;
    private static final Set<String> JDK_CALLBACK_NAMES =
            Set.of("toString", "hashCode", "equals", "readObject", "writeObject", "readResolve", "writeReplace");

    private final RobotClasses classes;
    private final Set<String> modelledClasses = new HashSet<>();
    private final Map<MemberRef, MethodSummary> methods = new HashMap<>();
    /** Maps a method, as referenced through a supertype, to the methods that override it. */
    private final Map<MemberRef, List<MethodSummary>> overriders = new HashMap<>();

    private final Map<MemberRef, Integer> methodCosts = new HashMap<>();
    private final Map<MemberRef, Integer> callCosts = new HashMap<>();
    private final Set<MemberRef> meteredMethods = new HashSet<>();
    private final Set<MemberRef> callStack = new HashSet<>();

    CostModel(RobotClasses classes, Collection<String> classNames) {
        this.classes = classes;
        List<MethodSummary> orderedMethods = new ArrayList<>();
        for (String name : classNames) {
            ClassSummary summary = classes.getSummary(name);
            if (summary != null) {
                modelledClasses.add(name);
                addClass(summary);
                orderedMethods.addAll(summary.methods);
            }
        }
        orderedMethods.forEach(this::computeMethodCost);
    }

    boolean isMetered(MemberRef method) {
        return !methods.containsKey(method) || meteredMethods.contains(method);
    }

    int getCallCost(MemberRef method) {
        if (!modelledClasses.contains(method.owner())) {
            return LIBRARY_CALL_COST;
        }
        Integer cachedCost = callCosts.get(method);
        if (cachedCost != null) {
            return cachedCost;
        }
        ClassSummary declaringClass = classes.findDeclaringClass(method);
        MethodSummary resolvedMethod =
                declaringClass == null ? null : methods.get(method.withOwner(declaringClass.name));
        int cost = resolvedMethod == null ? LIBRARY_CALL_COST : computeMethodCost(resolvedMethod);
        for (MethodSummary overrider : overriders.getOrDefault(method, List.of())) {
            cost = Math.max(cost, computeMethodCost(overrider));
        }
        callCosts.put(method, cost);
        return cost;
    }

    private void addClass(ClassSummary summary) {
        Set<String> supertypes = classes.getLibrarySuperclassAndInterfaces(summary.name);
        classes.getSuperclassChain(summary.superName).forEach(ancestor -> supertypes.add(ancestor.name));
        boolean extendsLibrary = supertypes.stream()
                .anyMatch(type -> classes.getSummary(type) == null
                        && !type.equals("java/lang/Object")
                        && !type.equals("java/io/Serializable"));
        for (MethodSummary methodSummary : summary.methods) {
            MemberRef method = methodSummary.method();
            methods.put(method, methodSummary);
            boolean isVirtual = (methodSummary.access() & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0
                    && !method.isConstructor();
            if (isVirtual) {
                supertypes.stream()
                        .filter(type -> classes.getSummary(type) != null)
                        .forEach(type -> overriders
                                .computeIfAbsent(method.withOwner(type), _ -> new ArrayList<>())
                                .add(methodSummary));
            }
            // Recursion through a library callback or a lambda is invisible to the call graph.
            boolean isCallback = (isVirtual && extendsLibrary)
                    || JDK_CALLBACK_NAMES.contains(method.name())
                    || summary.referencedMethods.contains(method);
            boolean makesCalls = methodSummary.calls().stream()
                    .anyMatch(call -> !call.owner().equals("java/lang/Math"));
            if (isCallback && makesCalls) {
                meteredMethods.add(method);
            }
        }
        summary.referencedMethods.stream()
                .filter(method -> !method.owner().equals(summary.name))
                .forEach(meteredMethods::add);
    }

    private int computeMethodCost(MethodSummary methodSummary) {
        MemberRef method = methodSummary.method();
        Integer cachedCost = methodCosts.get(method);
        if (cachedCost != null) {
            return cachedCost;
        }
        if (callStack.size() > MAX_UNMETERED_DEPTH || !callStack.add(method)) {
            meteredMethods.add(method);
            return 0;
        }
        long totalCost = methodSummary.instructionCount();
        for (MemberRef call : methodSummary.calls()) {
            totalCost += getCallCost(call);
        }
        callStack.remove(method);
        if (totalCost > MAX_UNMETERED_COST) {
            meteredMethods.add(method);
        }
        int cost = meteredMethods.contains(method) ? 0 : (int) totalCost;
        methodCosts.put(method, cost);
        return cost;
    }
}
