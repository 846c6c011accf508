package sabot.sandbox.hooks;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.instrumentation.SharedClasses;
import sabot.sandbox.runtime.RobotClassLoader;

/**
 * Identifies the values whose {@code hashCode} differs between JVMs, and computes a stable replacement. They are the
 * objects that all battles of a JVM share and that have an identity hash, and the JDK containers that hold one. A
 * shared object cannot get a seeded hash, because the JVM's own tables may already use its hash.
 */
final class StableHash {
    private enum Kind {
        STABLE,
        SHARED,
        CONTAINER
    }

    private static final ClassValue<Kind> KINDS = new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
            if (type.isArray() || isRobotClass(type)) {
                return Kind.STABLE;
            }
            if (Stream.of(List.class, Set.class, Map.class, Map.Entry.class, Optional.class)
                    .anyMatch(container -> container.isAssignableFrom(type))) {
                return Kind.CONTAINER;
            }
            // A class without a public constructor may have singleton instances.
            return Enum.class.isAssignableFrom(type)
                            || (type.getConstructors().length == 0 && SharedClasses.hasIdentityHash(type))
                    ? Kind.SHARED
                    : Kind.STABLE;
        }
    };

    private StableHash() {}

    static boolean isShared(Object object) {
        return getKind(object) == Kind.SHARED;
    }

    static boolean isUnstable(@Nullable Object object) {
        return object != null
                && switch (getKind(object)) {
                    case STABLE -> false;
                    case SHARED -> true;
                    case CONTAINER -> containsUnstable(getElements(object));
                };
    }

    static boolean containsUnstable(Collection<?> objects) {
        for (Object object : objects) {
            if (isUnstable(object)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a hash that is equal in every JVM. It is {@code object.hashCode()} unless that is unstable. */
    static int compute(@Nullable Object object) {
        if (object == null || !isUnstable(object)) {
            return Objects.hashCode(object);
        }
        return switch (object) {
            // The name of a hidden class contains an address.
            case Class<?> type -> (type.isHidden() ? "lambda" : type.getName()).hashCode();
            case Enum<?> constant ->
                31 * compute(constant.getDeclaringClass()) + constant.name().hashCode();
            case List<?> list -> list.stream().mapToInt(StableHash::compute).reduce(1, (sum, hash) -> 31 * sum + hash);
            default ->
                isShared(object)
                        ? compute(object.getClass())
                        : getElements(object).stream()
                                .mapToInt(StableHash::compute)
                                .sum();
        };
    }

    private static Kind getKind(Object object) {
        if (object instanceof String || object instanceof Number) {
            return Kind.STABLE;
        }
        if (object instanceof Class<?> type) {
            // The class loader assigns a stable hash to each class that it defines.
            return isRobotClass(type) && !type.isArray() && !type.isHidden() ? Kind.STABLE : Kind.SHARED;
        }
        return isRobotClass(object.getClass()) ? Kind.STABLE : KINDS.get(object.getClass());
    }

    private static Collection<?> getElements(Object container) {
        return switch (container) {
            case Map<?, ?> map -> map.entrySet();
            case Map.Entry<?, ?> entry -> Arrays.asList(entry.getKey(), entry.getValue());
            case Optional<?> optional -> optional.stream().toList();
            default -> (Collection<?>) container;
        };
    }

    private static boolean isRobotClass(Class<?> type) {
        return type.getClassLoader() instanceof RobotClassLoader;
    }
}
