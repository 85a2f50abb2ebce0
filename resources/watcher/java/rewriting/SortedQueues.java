package gridstep.rewriting;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;

/** Finds the sorted sets whose first items are taken, and says that they are priority queues. */
final class SortedQueues extends TreeScanner<Void, Void> {
    private static final String SORTED_SET = "java.util.SortedSet";

    private final Unit unit;
    private final Set<Element> polled = new HashSet<>();
    /** Each `new` of a sorted set, with the variable that gets it. */
    private final Map<Tree, Element> made = new HashMap<>();

    private SortedQueues(Unit unit) {
        this.unit = unit;
    }

    static void markIn(Unit unit) {
        SortedQueues found = new SortedQueues(unit);
        found.scan(unit.tree, null);
        found.made.forEach((creation, variable) -> {
            if (found.polled.contains(variable)) {
                unit.wrap(creation, Hooks.WATCH + "queue(", ")");
            }
        });
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        Tree receiver = Unit.receiverOf(call);
        if (receiver != null
                && Expressions.methodOf(call, unit).getSimpleName().contentEquals("pollFirst")) {
            polled.add(unit.elementOf(receiver));
        }
        return super.visitMethodInvocation(call, nothing);
    }

    @Override
    public Void visitVariable(VariableTree declaration, Void nothing) {
        note(declaration, declaration.getInitializer());
        return super.visitVariable(declaration, nothing);
    }

    @Override
    public Void visitAssignment(AssignmentTree assignment, Void nothing) {
        note(assignment.getVariable(), assignment.getExpression());
        return super.visitAssignment(assignment, nothing);
    }

    private void note(Tree variable, Tree value) {
        if (value instanceof NewClassTree && unit.isA(unit.typeOf(value), SORTED_SET)
                && unit.elementOf(variable) != null) {
            made.put(value, unit.elementOf(variable));
        }
    }
}
