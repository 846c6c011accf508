package sabot.sandbox.hooks;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedList;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import sabot.sandbox.jvm.ObjectFields;

/**
 * Replaces {@code ObjectOutputStream}, which keeps every object that it writes in an identity hash table. Before an
 * object is written, this class assigns identity hashes to the objects that it references, so that they do not all
 * collide. The bytes written are the same.
 */
public class RobotObjectOutputStream extends ObjectOutputStream {
    @SuppressWarnings("this-escape")
    public RobotObjectOutputStream(OutputStream out) throws IOException {
        super(out);
        super.enableReplaceObject(true);
    }

    /** The constructor for a subclass that implements serialization itself. */
    protected RobotObjectOutputStream() throws IOException {}

    @Override
    protected Object replaceObject(Object object) throws IOException {
        switch (object) {
            case Object[] elements -> Arrays.asList(elements).forEach(IdentityHashHooks::assignSecondaryHash);
            case Collection<?> elements
            when hasLibraryImplementation(elements) -> elements.forEach(IdentityHashHooks::assignSecondaryHash);
            case Map<?, ?> entries
            when hasLibraryImplementation(entries) ->
                entries.forEach((key, value) -> {
                    IdentityHashHooks.assignSecondaryHash(key);
                    IdentityHashHooks.assignSecondaryHash(value);
                });
            case null -> {}
            default -> ObjectFields.forEachSerializedReference(object, IdentityHashHooks::assignSecondaryHash);
        }
        return object;
    }

    /** Iterating over a collection that the robot implements could have side effects. */
    private static boolean hasLibraryImplementation(Object collection) {
        return collection instanceof ArrayList
                || collection instanceof LinkedList
                || collection instanceof Vector
                || collection instanceof ArrayDeque
                || collection instanceof HashSet
                || collection instanceof TreeSet
                || collection instanceof HashMap
                || collection instanceof TreeMap
                || collection instanceof Hashtable
                || collection instanceof ConcurrentHashMap;
    }
}
