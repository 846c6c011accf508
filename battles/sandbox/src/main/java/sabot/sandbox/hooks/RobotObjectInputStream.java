package sabot.sandbox.hooks;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import sabot.sandbox.runtime.Sandbox;

/**
 * Replaces {@code ObjectInputStream} for robots, and reads their team messages. Deserialization executes code of the
 * classes in the stream, so those must be robot classes or on the allow-list.
 */
public class RobotObjectInputStream extends ObjectInputStream {
    @SuppressWarnings("this-escape")
    public RobotObjectInputStream(InputStream in) throws IOException {
        super(in);
        Sandbox sandbox = Sandbox.getCurrent();
        if (!sandbox.getCode().isTrusted()) {
            super.enableResolveObject(true);
            // The check is a filter because a subclass can override resolveClass.
            setObjectInputFilter(info -> {
                Class<?> type = info.serialClass();
                if (type != null && !sandbox.getClassLoader().checkDeserializable(type)) {
                    throw sandbox.reportViolation("a serialized " + type.getName());
                }
                return ObjectInputFilter.Status.ALLOWED;
            });
        }
    }

    @Override
    protected Class<?> resolveClass(ObjectStreamClass description) throws IOException, ClassNotFoundException {
        Class<?> primitive = Class.forPrimitiveName(description.getName());
        ClassLoader loader = Sandbox.getCurrent().getCode().getMainClass().getClassLoader();
        return primitive != null ? primitive : Class.forName(description.getName(), false, loader);
    }

    @Override
    protected Object resolveObject(Object object) throws IOException {
        if (object != null && object.getClass().isArray()) {
            IdentityHashHooks.assignSecondaryHash(object);
        }
        HashOrderHooks.stabilizeOrder(object);
        return object;
    }
}
