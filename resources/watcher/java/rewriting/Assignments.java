package gridstep.rewriting;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import gridstep.rewriting.Expressions.Access;
import gridstep.rewriting.Function.Variable;
import gridstep.running.Change;
import gridstep.running.Json;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Sends a local where it is assigned, and marks any other place that is. */
final class Assignments {
    private final Unit unit;
    private final Scopes scopes;
    private final Touches touches;

    Assignments(Unit unit, Scopes scopes, Touches touches) {
        this.unit = unit;
        this.scopes = scopes;
        this.touches = touches;
    }

    /** Null unless it is an assignment of some kind. */
    static Tree targetOf(Tree node) {
        if (node instanceof AssignmentTree assignment) {
            return Unit.bare(assignment.getVariable());
        }
        if (node instanceof CompoundAssignmentTree assignment) {
            return Unit.bare(assignment.getVariable());
        }
        return Expressions.isCounting(node) ? Unit.bare(((UnaryTree) node).getExpression()) : null;
    }

    void watch(TreePath assignment) {
        Tree target = targetOf(assignment.getLeaf());
        Access access = Expressions.accessIn(target, unit);
        if (access != null) {
            touches.write(target, access, Change.REPLACE);
            return;
        }
        Element element = unit.elementOf(target);
        Variable variable = scopes.variableOf(element);
        if (variable != null && variable.function.isModule) {
            markFirst(assignment, Hooks.WATCH + "global(" + variable.slot() + ")");
        } else if (variable != null) {
            surround(assignment, variable.function.frame() + ".assigned(", ", " + variable.arguments() + ")");
        } else if (element.getKind() == ElementKind.FIELD && !Unit.isStatic(element)) {
            watchField(assignment, target, element);
        }
    }

    /** A final field can be assigned only by its name or after a plain `this`. */
    private void watchField(TreePath assignment, Tree target, Element field) {
        String name = Json.quoted(field.getSimpleName().toString());
        if (target instanceof MemberSelectTree member && !field.getModifiers().contains(Modifier.FINAL)
                && Expressions.isValue(member.getExpression(), unit)) {
            touches.pass(member.getExpression(), "field", name, touches.quoted(member.getExpression()));
            return;
        }
        String owner = ownerOf(field, assignment);
        markFirst(assignment, Hooks.WATCH + (owner == null ? "anything()" : "field(" + owner + ", " + name + ", \"\")"));
    }

    /** How to name the object that has this field. Null if it is an outer one without a name. */
    private String ownerOf(Element field, TreePath place) {
        boolean isInnermost = true;
        for (Tree node : place) {
            if (node instanceof ClassTree type) {
                if (hasField((TypeElement) unit.elementOf(type), field)) {
                    String name = type.getSimpleName().toString();
                    return isInnermost ? "this" : nameOfOuter(name);
                }
                isInnermost = false;
            }
        }
        return null;
    }

    private static String nameOfOuter(String className) {
        return className.isEmpty() ? null : className + ".this";
    }

    private boolean hasField(TypeElement type, Element field) {
        return unit.elements.getAllMembers(type).contains(field);
    }

    private void markFirst(TreePath assignment, String mark) {
        surround(assignment, Hooks.WATCH + "after(" + mark + ", ", ")");
    }

    /** The hook boxes a primitive value. Where that is used, a cast gives it its type again. */
    private void surround(TreePath assignment, String before, String after) {
        Tree node = assignment.getLeaf();
        Tree parent = assignment.getParentPath().getLeaf();
        TypeMirror type = unit.typeOf(targetOf(node));
        boolean isUsed = !(parent instanceof ExpressionStatementTree || parent instanceof LambdaExpressionTree);
        if (isUsed && type.getKind().isPrimitive()) {
            unit.wrap(node, "((" + unit.types.getPrimitiveType(type.getKind()) + ") " + before, after + ")");
        } else {
            unit.wrap(node, before, after);
        }
    }
}
