package sabot.packager.rumble;

import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Maps the constant pool entries of a class to the source lines whose instructions use them. */
final class ReferenceLines {
    private final Map<Integer, SortedSet<Integer>> linesByPoolIndex = new HashMap<>();

    ReferenceLines(ClassModel model) {
        model.methods().forEach(method -> method.code().ifPresent(this::addMethodBody));
    }

    /** Returns the lines that use {@code entry} in ascending order, or only 0 if none is known. */
    List<Integer> getLines(PoolEntry entry) {
        SortedSet<Integer> lines = linesByPoolIndex.get(entry.index());
        return lines == null ? List.of(0) : List.copyOf(lines);
    }

    private void addMethodBody(CodeModel code) {
        int line = 0;
        for (CodeElement element : code) {
            if (element instanceof LineNumber lineNumber) {
                line = lineNumber.line();
            }
            for (PoolEntry entry : listOperands(element)) {
                addUse(entry, line);
            }
        }
    }

    private void addUse(PoolEntry entry, int line) {
        linesByPoolIndex.computeIfAbsent(entry.index(), _ -> new TreeSet<>()).add(line);
        if (entry instanceof MethodHandleEntry handle) {
            addUse(handle.reference(), line);
        } else if (entry instanceof MemberRefEntry member) {
            addUse(member.owner(), line);
        }
    }

    private static List<? extends PoolEntry> listOperands(CodeElement element) {
        return switch (element) {
            case InvokeInstruction invoke -> List.of(invoke.method());
            case FieldInstruction access -> List.of(access.field());
            case InvokeDynamicInstruction invoke ->
                invoke.invokedynamic().bootstrap().arguments();
            case TypeCheckInstruction check -> List.of(check.type());
            case NewReferenceArrayInstruction allocation -> List.of(allocation.componentType());
            case ConstantInstruction.LoadConstantInstruction load -> List.of(load.constantEntry());
            default -> List.of();
        };
    }
}
