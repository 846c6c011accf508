package sabot.sandbox.hooks;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.jvm.HashGenerator;
import sabot.sandbox.jvm.IdentityHash;
import sabot.sandbox.runtime.Sandbox;

/**
 * Hooks that make hash codes reproducible. An object gets a seeded identity hash just before its first use as a key,
 * and {@link StableHash} replaces the hash of an object that the JVM shares. An object that is first hashed where no
 * hook sees it gets {@link HashGenerator#CONSTANT_HASH}, which is reproducible too, but collides.
 */
public final class IdentityHashHooks {
    private IdentityHashHooks() {}

    public static void assignHash(@Nullable Object object) {
        if (object != null && !(object instanceof String) && !(object instanceof Number)) {
            assignNextHash(object);
        }
    }

    public static void assignHashes(@Nullable Collection<?> objects) {
        // Iterating over a collection that the robot implements could have side effects.
        if (objects != null && objects.getClass().getClassLoader() == null && !(objects instanceof HashSet)) {
            objects.forEach(IdentityHashHooks::assignHash);
        }
    }

    public static void assignHashes(@Nullable Map<?, ?> entries) {
        if (entries instanceof SortedMap && entries.getClass().getClassLoader() == null) {
            assignHashes(entries.keySet());
        }
    }

    public static <T> Stream<T> assignHashes(Stream<T> stream) {
        return stream.map(IdentityHashHooks::withHash);
    }

    public static int identityHashCode(@Nullable Object object) {
        assignHash(object);
        return getVisibleIdentityHash(object);
    }

    /** Implements {@code hashCode} for a robot class that does not override it. */
    public static int getDefaultHashCode(Object object) {
        if (IdentityHash.isUnset(object)) {
            assignNextHash(object);
        }
        return System.identityHashCode(object);
    }

    /**
     * Returns the stable hash of {@code object} if its hash is unstable, else {@code hash}, the result of
     * {@code object.hashCode()}.
     */
    public static int stabilizeHash(Object object, int hash) {
        return StableHash.isUnstable(object) ? StableHash.compute(object) : hash;
    }

    public static int computeHash(@Nullable Object object) {
        assignHash(object);
        return StableHash.compute(object);
    }

    public static int computeArrayHash(@Nullable Object @Nullable [] elements) {
        return combineHashes(elements, IdentityHashHooks::computeHash);
    }

    public static int deepHashCode(@Nullable Object @Nullable [] elements) {
        return combineHashes(elements, element -> {
            if (element instanceof Object[] nested) {
                return deepHashCode(nested);
            }
            // The JDK hashes a primitive array by content, and adds 31 for the enclosing array.
            return element != null && element.getClass().isArray()
                    ? Arrays.deepHashCode(new Object[] {element}) - 31
                    : computeHash(element);
        });
    }

    /** Assigns a hash from a second sequence, so that saving data does not change the hashes of later objects. */
    public static void assignSecondaryHash(@Nullable Object object) {
        if (object != null) {
            HookState state = HookState.getCurrent();
            setHash(object, --state.secondaryHashNumber);
        }
    }

    static int getVisibleIdentityHash(@Nullable Object object) {
        // String literals and cached boxes are shared by all battles in the JVM.
        boolean isValue = object instanceof String
                || object instanceof Number
                || object instanceof Character
                || object instanceof Boolean;
        return object != null && (isValue || StableHash.isShared(object))
                ? StableHash.compute(object)
                : System.identityHashCode(object);
    }

    static <T> T withHash(T object) {
        assignHash(object);
        return object;
    }

    private static int combineHashes(
            @Nullable Object @Nullable [] elements, ToIntFunction<@Nullable Object> hashFunction) {
        if (elements == null) {
            return 0;
        }
        int hash = 1;
        for (Object element : elements) {
            hash = 31 * hash + hashFunction.applyAsInt(element);
        }
        return hash;
    }

    /** Advances the sequence even if the hash is set, so that objects that outlive a battle do not shift later hashes. */
    private static void assignNextHash(Object object) {
        setHash(object, Sandbox.getCurrent().nextIdentityNumber());
    }

    private static void setHash(Object object, int sequenceNumber) {
        if (IdentityHash.isUnset(object)) {
            int mixed = sequenceNumber * 0x9E3779B9;
            // A non-capturing lambda and a singleton outlive the battle, so their hashes must not depend on its seed.
            boolean outlivesBattle = object.getClass().isHidden() || StableHash.isShared(object);
            IdentityHash.setIfUnset(object, outlivesBattle ? HashGenerator.CONSTANT_HASH : mixed ^ (mixed >>> 15));
        }
    }
}
