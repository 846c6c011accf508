package sabot.sandbox.hooks;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Arrays;
import java.util.Comparator;
import java.util.MissingResourceException;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import sabot.sandbox.instrumentation.MemberRef;
import sabot.sandbox.instrumentation.Policy;
import sabot.sandbox.runtime.RobotClassLoader;
import sabot.sandbox.runtime.Sandbox;

/**
 * Hooks for reflection and resources. A robot may obtain any class or member object; each use of one is checked against
 * the same allow-list as its bytecode.
 */
@SuppressWarnings("UnusedVariable")
public final class ReflectionHooks {
    private ReflectionHooks() {}

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, null);
    }

    public static Class<?> forName(String name, boolean initialize, @Nullable ClassLoader ignored)
            throws ClassNotFoundException {
        Class<?> type = Class.forName(name, false, getLoader());
        if (getLoader().isRobotClass(type)) {
            if (initialize) {
                getLoader().initialize(type);
            }
        } else if (name.startsWith("net.sf.robocode.")
                || name.startsWith("robocode.control.")
                || name.startsWith("sabot.")) {
            throw Sandbox.getCurrent().reportViolation(name);
        }
        return type;
    }

    public static Class<?> loadClass(ClassLoader ignored, String name) throws ClassNotFoundException {
        return forName(name, false, null);
    }

    public static void checkUse(Method method) {
        checkUse(method, method.getName(), Type.getMethodDescriptor(method));
    }

    public static void checkUse(Constructor<?> constructor) {
        checkUse(constructor, "<init>", Type.getConstructorDescriptor(constructor));
    }

    public static void checkUse(Field field) {
        checkUse(field, field.getName(), Type.getDescriptor(field.getType()));
    }

    public static void checkNewInstance(Class<?> type) {
        checkUse(type, "<init>", "()V", true);
    }

    public static void initializeEnum(Class<?> type) {
        if (type.isEnum() && getLoader().isRobotClass(type)) {
            getLoader().initialize(type);
        }
    }

    public static void checkRobotMember(AccessibleObject object) {
        if (!(object instanceof java.lang.reflect.Member member
                && getLoader().isRobotClass(member.getDeclaringClass()))) {
            throw Sandbox.getCurrent().reportViolation("setAccessible on " + object);
        }
    }

    public static void checkRobotClass(Class<?> type) {
        if (!getLoader().isRobotClass(type)) {
            throw Sandbox.getCurrent().reportViolation("the fields of " + type.getName());
        }
    }

    /** The JDK caches parsed annotations, which keeps the enum constants of this battle alive. */
    public static void recordAnnotationRead(Object element) {
        Sandbox.getCurrent().getCode().getMeter().notReusable = true;
    }

    public static Field[] getFields(Class<?> type) {
        return removeSyntheticMembers(type.getFields());
    }

    public static Field[] getDeclaredFields(Class<?> type) {
        return removeSyntheticMembers(type.getDeclaredFields());
    }

    public static Method[] getMethods(Class<?> type) {
        return sortBySignature(removeSyntheticMembers(type.getMethods()));
    }

    public static Method[] getDeclaredMethods(Class<?> type) {
        return sortBySignature(removeSyntheticMembers(type.getDeclaredMethods()));
    }

    public static Constructor<?>[] getConstructors(Class<?> type) {
        return sortBySignature(type.getConstructors());
    }

    public static Constructor<?>[] getDeclaredConstructors(Class<?> type) {
        return sortBySignature(type.getDeclaredConstructors());
    }

    public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
        return getLoader().getResourceAsStream(resolveResourcePath(type, name));
    }

    public static @Nullable InputStream getResourceAsStream(ClassLoader ignored, String path) {
        return getLoader().getResourceAsStream(path);
    }

    public static @Nullable URL getResource(Class<?> type, String name) throws MalformedURLException {
        return getResource(getLoader(), resolveResourcePath(type, name));
    }

    public static @Nullable URL getResource(ClassLoader ignored, String path) throws MalformedURLException {
        byte[] content = getLoader().readResource(path);
        if (content == null) {
            return null;
        }
        return URL.of(URI.create("robot:" + path.replaceAll("[^\\w./-]|^", "_")), new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) {
                return new URLConnection(url) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(content);
                    }
                };
            }
        });
    }

    /** Reads the robot's own {@code .properties} file of that name. */
    public static ResourceBundle getBundle(String baseName) throws IOException {
        InputStream in = getLoader().getResourceAsStream(baseName.replace('.', '/') + ".properties");
        if (in == null) {
            throw new MissingResourceException("no resource bundle " + baseName, baseName, "");
        }
        return new PropertyResourceBundle(in);
    }

    private static String resolveResourcePath(Class<?> type, String name) {
        if (name.startsWith("/")) {
            return name.substring(1);
        }
        return type.getPackageName().isEmpty() ? name : type.getPackageName().replace('.', '/') + "/" + name;
    }

    private static void checkUse(java.lang.reflect.Member member, String name, String descriptor) {
        boolean initializes = Modifier.isStatic(member.getModifiers()) || member instanceof Constructor;
        checkUse(member.getDeclaringClass(), name, descriptor, initializes);
    }

    private static void checkUse(Class<?> owner, String name, String descriptor, boolean initializes) {
        MemberRef member = MemberRef.of(owner, name, descriptor);
        boolean isRobotClass = getLoader().isRobotClass(owner);
        if (isRobotClass ? name.startsWith(MemberRef.SYNTHETIC_PREFIX) : !Policy.SANDBOXED.allowsWithoutHook(member)) {
            throw Sandbox.getCurrent().reportViolation(member + " by reflection");
        }
        if (isRobotClass && initializes) {
            getLoader().initialize(owner);
        }
    }

    /** Removes the members that instrumentation added. */
    private static <T extends java.lang.reflect.Member> T[] removeSyntheticMembers(T[] members) {
        return Arrays.stream(members)
                .filter(member -> !member.getName().startsWith(MemberRef.SYNTHETIC_PREFIX))
                .filter(member -> !(member.isSynthetic()
                        && (member.getName().equals("serialVersionUID")
                                || member.getName().equals("hashCode"))))
                .toList()
                .toArray(Arrays.copyOf(members, 0));
    }

    /** The JVM's method order depends on the memory addresses of the method names. */
    private static <T> T[] sortBySignature(T[] members) {
        Arrays.sort(members, Comparator.comparing(Object::toString));
        return members;
    }

    private static RobotClassLoader getLoader() {
        return Sandbox.getCurrent().getClassLoader();
    }
}
