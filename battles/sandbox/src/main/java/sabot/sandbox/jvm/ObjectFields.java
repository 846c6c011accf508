package sabot.sandbox.jvm;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/** Reads the private fields of JDK and robot objects without executing any of their code. */
public final class ObjectFields {
    private static final Unsafe UNSAFE = JdkInternals.getUnsafe();
    private static final ClassValue<long[]> SERIALIZED_REFERENCE_OFFSETS = new ClassValue<>() {
        @Override
        protected long[] computeValue(Class<?> type) {
            return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                    .filter(declaringClass -> !declaringClass.getModule().isNamed())
                    .flatMap(declaringClass -> Arrays.stream(declaringClass.getDeclaredFields()))
                    .filter(field -> !field.getType().isPrimitive()
                            && (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                    .mapToLong(UNSAFE::objectFieldOffset)
                    .toArray();
        }
    };

    private ObjectFields() {}

    /** Passes {@code action} each non-transient reference field of {@code object} that no JDK class declares. */
    public static void forEachSerializedReference(Object object, Consumer<@Nullable Object> action) {
        for (long offset : SERIALIZED_REFERENCE_OFFSETS.get(object.getClass())) {
            action.accept(UNSAFE.getReference(object, offset));
        }
    }

    /** Returns a function that reads a reference field, and returns null for an object of another class. */
    public static Function<Object, @Nullable Object> createReader(String className, String fieldName) {
        Class<?> type = JdkInternals.loadClass(className);
        long offset = UNSAFE.objectFieldOffset(type, fieldName);
        return object -> type.isInstance(object) ? UNSAFE.getReference(object, offset) : null;
    }
}
