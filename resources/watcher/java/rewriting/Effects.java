package gridstep.rewriting;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import gridstep.rewriting.Expressions.Access;
import gridstep.running.Change;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Makes each expression say what it reads and what it may change. */
final class Effects extends TreePathScanner<Void, Void> {
    private static final int THREAD_ARGUMENTS = 4;

    private final Unit unit;
    private final Scopes scopes;
    private final Touches touches;
    private final Assignments assignments;

    Effects(Unit unit, Scopes scopes) {
        this.unit = unit;
        this.scopes = scopes;
        touches = new Touches(unit);
        assignments = new Assignments(unit, scopes, touches);
    }

    @Override
    public Void scan(Tree node, Void nothing) {
        if (node instanceof AnnotationTree) {
            return null;
        }
        if (node instanceof ExpressionTree && unit.isWritten(node)) {
            if (Assignments.targetOf(node) != null) {
                assignments.watch(new TreePath(getCurrentPath(), node));
            }
            touches.read(node);
        }
        return super.scan(node, nothing);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        ExecutableElement method = Expressions.methodOf(call, unit);
        if (unit.isWritten(call) && unit.isLibrarys(method)) {
            watchArguments(call, method);
            if (Expressions.isValue(Unit.receiverOf(call), unit)) {
                watchReceiver(call, method);
            } else if (Library.changeBy(method, method.getEnclosingElement().asType(), unit)
                    != null) {
                // The student's own class extends a collection.
                beforeStatement(Hooks.changing("this"));
            }
        }
        return super.visitMethodInvocation(call, nothing);
    }

    /** `seen::add` changes its object. `List::clear` and `Arrays::sort` might change any. */
    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void nothing) {
        ExpressionTree owner = reference.getQualifierExpression();
        if (unit.elementOf(reference) instanceof ExecutableElement method
                && unit.isLibrarys(method)) {
            boolean changesOwner = Library.changeBy(method, unit.typeOf(owner), unit) != null;
            boolean isFiller = Unit.isStatic(method) && Library.FILLERS.contains(nameOf(method));
            if (changesOwner && Expressions.isValue(owner, unit)) {
                markWhole(owner, Change.ANY);
                if (!isGivenToLibrary()) {
                    touches.pass(owner, "lend");
                }
            } else if (changesOwner || isFiller) {
                beforeStatement(Hooks.WATCH + "anything()");
            }
        }
        return super.visitMemberReference(reference, nothing);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void nothing) {
        if (creation.getArguments().size() == THREAD_ARGUMENTS) {
            ExpressionTree size = creation.getArguments().get(THREAD_ARGUMENTS - 1);
            if (unit.typeOf(creation.getIdentifier()).toString().equals("java.lang.Thread")) {
                unit.wrap(size, "gridstep.running.Calls.stack(", ")");
            }
        }
        return super.visitNewClass(creation, nothing);
    }

    private void watchArguments(MethodInvocationTree call, ExecutableElement method) {
        String name = nameOf(method);
        List<? extends ExpressionTree> arguments = call.getArguments();
        if (arguments.size() == 1 && Library.wraps(method, unit.typeOf(arguments.get(0)))) {
            touches.pass(call, "view");
            touches.name(arguments.get(0));
        }
        if (!Library.FILLERS.contains(name) || name.equals("addAll") && !Unit.isStatic(method)) {
            return;
        }
        int changed = name.equals("arraycopy") || name.equals("getChars") ? 2 : 0;
        if (changed < arguments.size() && isContainer(unit.typeOf(arguments.get(changed)))) {
            markWhole(arguments.get(changed), Change.ANY);
        }
    }

    private void watchReceiver(MethodInvocationTree call, ExecutableElement method) {
        ExpressionTree receiver = Unit.receiverOf(call);
        TypeMirror type = unit.typeOf(receiver);
        Change change = Library.changeBy(method, type, unit);
        boolean isMap = unit.isA(type, "java.util.Map");
        String name = nameOf(method);
        if (change != null) {
            watchChange(call, method, change);
        }
        if (change != null || !isMap && !unit.isA(type, "java.util.Collection")) {
            return;
        }
        if (Library.LENDERS.contains(name)) {
            touches.pass(call, "view");
            touches.name(receiver);
        } else if (name.equals("contains") || name.equals("containsKey")) {
            touches.name(receiver);
            touches.pass(call.getArguments().get(0), "seek");
        } else if (isMap && (name.equals("get") || name.equals("getOrDefault"))) {
            touches.name(receiver);
            touches.pass(call.getArguments().get(0), "look");
        }
    }

    private void watchChange(MethodInvocationTree call, ExecutableElement method, Change change) {
        ExpressionTree receiver = Unit.receiverOf(call);
        ExpressionTree first = call.getArguments().isEmpty() ? null : call.getArguments().get(0);
        boolean isAtIndex = change == Change.REPLACE || change == Change.INSERT
                || change == Change.REMOVE;
        if (isAtIndex && Library.takesIndex(method)) {
            touches.write(call, new Access(receiver, first), change);
        } else if (change != Change.ANY && Library.takesItem(method) && !isFunction(first)) {
            touches.name(receiver);
            touches.pass(first, "with", Hooks.nameOf(change));
        } else {
            markWhole(receiver, isAtIndex ? Change.ANY : change);
        }
    }

    private void markWhole(ExpressionTree thing, Change change) {
        touches.pass(thing, "changing", Hooks.nameOf(change), touches.quoted(thing));
    }

    /** For a hook that has no expression to stand round. It comes after the statement's own. */
    private void beforeStatement(String hook) {
        for (TreePath path = getCurrentPath(); !(path.getLeaf() instanceof ClassTree);
                path = path.getParentPath()) {
            if (scopes.inScopeAt(path.getLeaf()) != null && standsAlone(path)) {
                unit.wrap(path.getLeaf(), hook + "; ", "");
                return;
            }
        }
    }

    /** Some statements are only part of another's heading. */
    private static boolean standsAlone(TreePath statement) {
        Tree parent = statement.getParentPath().getLeaf();
        if (parent instanceof ForLoopTree loop) {
            return statement.getLeaf() == loop.getStatement();
        }
        return parent.getKind() != Tree.Kind.LABELED_STATEMENT && parent.getKind() != Tree.Kind.TRY;
    }

    /** Whether the present node is an argument of a call that has no steps of its own. */
    private boolean isGivenToLibrary() {
        return getCurrentPath().getParentPath().getLeaf() instanceof MethodInvocationTree call
                && unit.isLibrarys(Expressions.methodOf(call, unit));
    }

    private boolean isContainer(TypeMirror type) {
        return type.getKind() == TypeKind.ARRAY || unit.isA(type, "java.util.Collection");
    }

    private static boolean isFunction(Tree argument) {
        return Unit.bare(argument) instanceof LambdaExpressionTree
                || Unit.bare(argument) instanceof MemberReferenceTree;
    }

    private static String nameOf(ExecutableElement method) {
        return method.getSimpleName().toString();
    }
}
