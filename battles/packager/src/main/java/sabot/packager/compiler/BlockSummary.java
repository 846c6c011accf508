package sabot.packager.compiler;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Which kinds of statements and robot calls a block of code contains. */
final class BlockSummary extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private static final Pattern ROBOT_TYPE = Pattern.compile("robocode\\.(\\w*Robot|_\\w+)");
    private static final Pattern NON_BLOCKING_METHOD =
            Pattern.compile("(set|get|is|add|remove|clear|broadcast|send).*");

    private final Trees trees;
    private final Set<Tree.Kind> treeKinds = EnumSet.noneOf(Tree.Kind.class);
    private boolean callsSetter;
    private boolean callsBlockingMethod;
    private boolean callsMove;
    private boolean callsUnknownCode;

    private BlockSummary(Trees trees) {
        this.trees = trees;
    }

    static BlockSummary of(Trees trees, TreePath block) {
        BlockSummary summary = new BlockSummary(trees);
        summary.treeKinds.add(block.getLeaf().getKind());
        summary.scan(block, null);
        return summary;
    }

    /** Returns whether {@code method} is one of the API's robot methods that need a battle. */
    static boolean isRobotMethod(Element method) {
        return ROBOT_TYPE.matcher(String.valueOf(method.getEnclosingElement())).matches()
                && !method.getSimpleName().toString().matches("<init>|run|on[A-Z].*|get\\w+(Listener|Runnable)");
    }

    boolean callsSetter() {
        return callsSetter;
    }

    /** Returns whether an endless loop around the block certainly neither ends a turn nor exits. */
    boolean neverEndsTurn() {
        return !callsBlockingMethod
                && !callsUnknownCode
                && !containsAny(
                        Tree.Kind.BREAK, Tree.Kind.CONTINUE, Tree.Kind.RETURN, Tree.Kind.THROW, Tree.Kind.NEW_CLASS);
    }

    /** Returns whether the block drives the robot, and has no loop or other code that could repeat that. */
    boolean movesOnlyOnce() {
        return callsMove
                && !callsUnknownCode
                && !containsAny(Tree.Kind.WHILE_LOOP, Tree.Kind.DO_WHILE_LOOP, Tree.Kind.FOR_LOOP);
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null) {
            treeKinds.add(tree.getKind());
        }
        return super.scan(tree, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        Element method = trees.getElement(new TreePath(getCurrentPath(), tree.getMethodSelect()));
        if (method != null && isRobotMethod(method)) {
            String name = method.getSimpleName().toString();
            callsSetter |= name.matches("set(Ahead|Back|Turn|Fire).*");
            callsMove |= name.equals("ahead") || name.equals("back");
            callsBlockingMethod |= !NON_BLOCKING_METHOD.matcher(name).matches();
        } else {
            callsUnknownCode |= method == null
                    || !String.valueOf(method.getEnclosingElement())
                            .matches(
                                    "java\\.(lang\\.(Math|String)|io\\.PrintStream)|robocode\\.(util\\.Utils|Rules|\\w+Event)");
        }
        return super.visitMethodInvocation(tree, null);
    }

    private boolean containsAny(Tree.Kind first, Tree.Kind... others) {
        return EnumSet.of(first, others).stream().anyMatch(treeKinds::contains);
    }
}
