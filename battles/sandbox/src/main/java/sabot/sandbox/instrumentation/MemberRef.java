package sabot.sandbox.instrumentation;

import org.objectweb.asm.Type;

/** A symbolic reference to a field, method or constructor, in the JVM's internal notation. */
public record MemberRef(String owner, String name, String descriptor) {
    static final String CONSTRUCTOR = "<init>";
    static final String STATIC_INITIALIZER = "<clinit>";

    /** The name prefix of every member that instrumentation adds. Robots can neither use nor list such members. */
    public static final String SYNTHETIC_PREFIX = "sabot$";

    public static MemberRef of(Class<?> owner, String name, String descriptor) {
        return new MemberRef(Type.getInternalName(owner), name, descriptor);
    }

    boolean isField() {
        return !descriptor.startsWith("(");
    }

    boolean isConstructor() {
        return name.equals(CONSTRUCTOR);
    }

    String getSignature() {
        return name + descriptor;
    }

    MemberRef withOwner(String otherOwner) {
        return new MemberRef(otherOwner, name, descriptor);
    }

    @Override
    public String toString() {
        String type = owner.replace('/', '.');
        return isConstructor() ? "new " + type : type + "." + name;
    }
}
