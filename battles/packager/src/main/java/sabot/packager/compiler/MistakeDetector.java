package sabot.packager.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Finds beginners' mistakes that compile: code that Robocode never calls, or that stops the robot from acting. */
final class MistakeDetector extends TreePathScanner<@Nullable Void, @Nullable Void> implements TaskListener {
    private static final int MAX_WARNING_COUNT = 10;

    /** A warning that holds only if no code calls a method named {@code methodName}. */
    private record UnusedMethodWarning(String methodName, SourceMessage message) {}

    private final MemoryFileManager files;
    private final Trees trees;
    private final HandlerMatcher handlerMatcher;
    private final List<SourceMessage> warnings = new ArrayList<>();
    private final List<UnusedMethodWarning> unusedMethodWarnings = new ArrayList<>();
    private final Set<String> calledMethodNames = new HashSet<>();

    /** Creates a detector for {@code task}, whose trees wrap the compilation units of {@code files}. */
    MistakeDetector(JavacTask task, MemoryFileManager files) {
        this.files = files;
        trees = Trees.instance(task);
        handlerMatcher = new HandlerMatcher(task);
    }

    List<String> getWarnings() {
        return Stream.concat(
                        warnings.stream(),
                        unusedMethodWarnings.stream()
                                .filter(warning -> !calledMethodNames.contains(warning.methodName))
                                .map(UnusedMethodWarning::message))
                .sorted(Comparator.comparing(SourceMessage::file).thenComparingLong(SourceMessage::line))
                .map(SourceMessage::toString)
                .distinct()
                .limit(MAX_WARNING_COUNT)
                .toList();
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
            TreePath path = trees.getPath(event.getTypeElement());
            if (path != null) {
                scan(path, null);
            }
        }
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        if (trees.getElement(getCurrentPath()) instanceof ExecutableElement method
                && method.getEnclosingElement() instanceof TypeElement type) {
            handlerMatcher
                    .findIntendedHandler(type, method)
                    .ifPresent(handler -> unusedMethodWarnings.add(new UnusedMethodWarning(
                            method.getSimpleName().toString(),
                            createMessage(
                                    tree,
                                    "Robocode never calls " + HandlerMatcher.describe(method) + "; did you mean "
                                            + HandlerMatcher.describe(handler) + "?"))));
            if (method.toString().equals("run()")
                    && type.getSuperclass().toString().equals("robocode.Robot")
                    && tree.getBody() != null
                    && BlockSummary.of(trees, new TreePath(getCurrentPath(), tree.getBody()))
                            .movesOnlyOnce()) {
                addWarning(
                        tree,
                        "run() has no loop, so the robot makes these moves once; put them in 'while (true) { ... }'");
            }
        }
        return super.visitMethod(tree, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        Element method = trees.getElement(new TreePath(getCurrentPath(), tree.getMethodSelect()));
        if (method instanceof ExecutableElement) {
            String name = method.getSimpleName().toString();
            calledMethodNames.add(name);
            if (name.equals("sleep")
                    && String.valueOf(method.getEnclosingElement()).equals("java.lang.Thread")
                    && isInRobotClass()) {
                addWarning(
                        tree,
                        "Thread.sleep does not pause the battle, so the robot skips turns; call doNothing()"
                                + " once for each turn to wait");
            } else if (BlockSummary.isRobotMethod(method) && isInInitializer() && isCalledOnThis(tree)) {
                addWarning(
                        tree,
                        name + "() cannot be called in a field initializer or constructor, because the robot"
                                + " is not yet in the battle; move the call into run()");
            }
        }
        return super.visitMethodInvocation(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        calledMethodNames.add(tree.getName().toString());
        return super.visitMemberReference(tree, null);
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
        if (tree.getIdentifier().contentEquals("in") && tree.toString().endsWith("System.in") && isInRobotClass()) {
            addWarning(
                    tree,
                    "a robot has no keyboard input, so a Scanner finds nothing in System.in; put the value in"
                            + " the code, or in a file for getDataFile");
        }
        return super.visitMemberSelect(tree, null);
    }

    @Override
    public @Nullable Void visitWhileLoop(WhileLoopTree tree, @Nullable Void unused) {
        if (tree.getCondition().toString().equals("(true)")) {
            checkEndlessLoop(tree, tree.getStatement());
        }
        return super.visitWhileLoop(tree, null);
    }

    @Override
    public @Nullable Void visitForLoop(ForLoopTree tree, @Nullable Void unused) {
        if (tree.getCondition() == null && tree.getUpdate().isEmpty()) {
            checkEndlessLoop(tree, tree.getStatement());
        }
        return super.visitForLoop(tree, null);
    }

    private void checkEndlessLoop(Tree loop, Tree body) {
        BlockSummary summary = BlockSummary.of(trees, new TreePath(getCurrentPath(), body));
        if (summary.neverEndsTurn() && isInRobotClass()) {
            addWarning(
                    loop,
                    summary.callsSetter()
                            ? "this loop never ends the turn, so its set... calls never take effect; add execute(); at its end"
                            : "this loop takes no action, so the turn never ends; call ahead(), turnGunRight() or doNothing() in it");
        }
    }

    private boolean isInRobotClass() {
        for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
            if (path.getLeaf() instanceof ClassTree) {
                return trees.getElement(path) instanceof TypeElement type && handlerMatcher.isRobot(type);
            }
        }
        return false;
    }

    /** Returns whether the current tree runs while a robot is constructed. */
    private boolean isInInitializer() {
        for (Tree ancestor : getCurrentPath()) {
            if (ancestor instanceof LambdaExpressionTree
                    || (ancestor instanceof MethodTree method
                            && !method.getName().contentEquals("<init>"))) {
                return false;
            }
            if (ancestor instanceof ClassTree) {
                break;
            }
        }
        return isInRobotClass();
    }

    private static boolean isCalledOnThis(MethodInvocationTree call) {
        return !(call.getMethodSelect() instanceof MemberSelectTree select)
                || select.getExpression().toString().equals("this");
    }

    private void addWarning(Tree tree, String text) {
        warnings.add(createMessage(tree, text));
    }

    private SourceMessage createMessage(Tree tree, String text) {
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        Tree anchor =
                tree instanceof MethodTree method && method.getReturnType() != null ? method.getReturnType() : tree;
        long line = unit.getLineMap()
                .getLineNumber(Math.max(0, trees.getSourcePositions().getStartPosition(unit, anchor)));
        return files.getUnit(unit.getSourceFile().toUri()).createMessage(line, text);
    }
}
