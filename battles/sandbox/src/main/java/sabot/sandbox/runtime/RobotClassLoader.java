package sabot.sandbox.runtime;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import sabot.sandbox.instrumentation.ClassSummary;
import sabot.sandbox.instrumentation.SharedClasses;
import sabot.sandbox.instrumentation.StaticsPass;
import sabot.sandbox.jvm.HashGenerator;
import sabot.sandbox.jvm.IdentityHash;
import sabot.sandbox.jvm.JdkInternals;

/** Defines one robot instance's classes, initializes them again in each battle, and resets them afterwards. */
public final class RobotClassLoader extends ClassLoader {
    private static final String METER_HOOKS_NAME = "sabot.sandbox.hooks.MeterHooks";
    private static final byte[] METER_HOOKS_CLASS_FILE =
            requireNonNull(InstrumentedClassCache.readFromClassPath("sabot/sandbox/hooks/MeterHooks.class"));

    final Meter meter;

    private final InstrumentedClassCache classCache;
    private final Class<?> meterHooksClass;
    private final BitSet failedClassIds = new BitSet();
    /** The thread that runs each static initializer that started while the robot had several threads. */
    private final Map<Integer, ThreadControlBlock> initializingThreads = new HashMap<>();

    private final Map<String, MethodHandle> syntheticMethods = new HashMap<>();

    RobotClassLoader(InstrumentedClassCache classCache) {
        // The JVM's error messages show the identity hash that the loader has in this call.
        boolean wasConstant = HashGenerator.setConstant(true);
        super(null);
        HashGenerator.setConstant(wasConstant);
        this.classCache = classCache;
        clearAssertionStatus();
        meterHooksClass = defineClass(METER_HOOKS_NAME, METER_HOOKS_CLASS_FILE, 0, METER_HOOKS_CLASS_FILE.length);
        try {
            meter = (Meter) meterHooksClass.getField("METER").get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Initializes a class and its superclasses, as the JVM does at the class's first use. */
    public void initialize(int classId) {
        String name = classCache.getClassName(classId);
        if (initializingThreads.containsKey(classId)) {
            Scheduler scheduler = Sandbox.getCurrent().getScheduler();
            if (scheduler.getRunningThread().equals(initializingThreads.get(classId))) {
                return;
            }
            scheduler.awaitCondition(() -> !initializingThreads.containsKey(classId), ThreadControlBlock.NO_TIMEOUT);
        }
        if (failedClassIds.get(classId)) {
            throw new NoClassDefFoundError("Could not initialize class " + name.replace('/', '.'));
        }
        ClassSummary summary = classCache.getSummary(name);
        if (meter.initialized[classId] || summary == null) {
            return;
        }
        if (meter.multithreaded) {
            initializingThreads.put(classId, Sandbox.getCurrent().getScheduler().getRunningThread());
        } else {
            meter.initialized[classId] = true;
        }
        try {
            initialize(classCache.getClassId(summary.getSuperName()));
            if (summary.getStaticResetMode() == ClassSummary.StaticResetMode.REINITIALIZED) {
                findSyntheticMethod(name, StaticsPass.INITIALIZE_METHOD).invokeExact();
            }
            meter.initialized[classId] = true;
        } catch (Throwable thrown) {
            meter.initialized[classId] = false;
            failedClassIds.set(classId);
            throw thrown instanceof Error error ? error : new ExceptionInInitializerError(thrown);
        } finally {
            initializingThreads.remove(classId);
        }
    }

    public Class<?> loadClass(int classId) throws ClassNotFoundException {
        return loadClass(classCache.getClassName(classId).replace('/', '.'));
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String path) {
        byte[] content = readResource(path);
        return content == null ? null : new ByteArrayInputStream(content.clone());
    }

    @Override
    public String toString() {
        return "the robot's class loader";
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loadedClass = findLoadedClass(name);
        if (loadedClass != null) {
            return loadedClass;
        }
        String internalName = name.replace('.', '/');
        byte[] classFile = getClassFile(internalName);
        if (classFile != null) {
            Class<?> definedClass = defineClass(name, classFile, 0, classFile.length);
            IdentityHash.setIfUnset(definedClass, name.hashCode());
            return definedClass;
        }
        if (classCache.policy.isTrusted()) {
            return Class.forName(name, false, RobotClassLoader.class.getClassLoader());
        }
        Class<?> sharedClass = SharedClasses.findClass(internalName);
        if (sharedClass == null) {
            throw new ClassNotFoundException(name);
        }
        return sharedClass;
    }

    public byte @Nullable [] readResource(String path) {
        return classCache.archive.readFile(path);
    }

    public boolean isRobotClass(Class<?> type) {
        return type.getClassLoader() == this && type != meterHooksClass && !java.lang.reflect.Proxy.isProxyClass(type);
    }

    public void initialize(Class<?> robotClass) {
        if (robotClass.isArray() || robotClass.isHidden()) {
            return;
        }
        initialize(classCache.getClassId(Type.getInternalName(robotClass)));
        try {
            Class.forName(robotClass.getName(), true, this);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * Returns whether {@code type} may be deserialized, and initializes it if it is a robot class. Deserialization
     * calls a superclass constructor without an invoke instruction, so the library superclass is checked here.
     */
    public boolean checkDeserializable(Class<?> type) {
        if (type.isArray() || type.isPrimitive()) {
            return true;
        }
        Class<?> sharedClass = type;
        while (sharedClass != null && isRobotClass(sharedClass)) {
            sharedClass = sharedClass.getSuperclass();
        }
        boolean allowed = sharedClass == null || classCache.policy.allowsDeserializing(sharedClass);
        if (allowed && isRobotClass(type)) {
            initialize(type);
        }
        return allowed;
    }

    /** Resets all static fields, which frees the robot's memory. Returns whether the loader can be reused. */
    boolean reset() {
        Arrays.fill(meter.initialized, false);
        initializingThreads.clear();
        boolean reusable = !meter.notReusable && failedClassIds.isEmpty();
        for (int classId : meter.classesWithState.stream().toArray()) {
            String name = classCache.getClassName(classId);
            try {
                findSyntheticMethod(name, StaticsPass.RESET_METHOD).invokeExact();
                JdkInternals.clearEnumConstantCache(loadClass(name.replace('/', '.')));
            } catch (Throwable _) {
                reusable = false;
            }
        }
        return reusable;
    }

    /**
     * Returns the instrumented class file, or null. Uses random identity hashes meanwhile, because a constant hash
     * would make instrumentation quadratic.
     */
    private byte @Nullable [] getClassFile(String internalName) {
        boolean wasConstant = HashGenerator.setConstant(false);
        try {
            return classCache.getClassFile(internalName);
        } finally {
            HashGenerator.setConstant(wasConstant);
        }
    }

    private MethodHandle findSyntheticMethod(String className, String name) throws ReflectiveOperationException {
        MethodHandle method = syntheticMethods.get(className + name);
        if (method == null) {
            Class<?> type = loadClass(className.replace('/', '.'));
            method = MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .findStatic(type, name, MethodType.methodType(void.class));
            syntheticMethods.put(className + name, method);
        }
        return method;
    }
}
