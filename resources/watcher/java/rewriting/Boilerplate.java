package gridstep.rewriting;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;

/**
 * Getters and constructors that do just what a record's would. They have no steps of their own, so
 * a class of two fields is as quick to follow as a record, and is never seen half made.
 */
final class Boilerplate {
    private Boilerplate() {
    }

    static boolean includes(MethodTree method, Unit unit) {
        ExecutableElement element = (ExecutableElement) unit.elementOf(method);
        return fieldGivenBy(element, unit) != null || onlyKeepsParameters(method, unit);
    }

    /** The name of the field, if the method does nothing but return one. Otherwise null. */
    static String fieldGivenBy(ExecutableElement method, Unit unit) {
        if (unit.isLibrarys(method) || Unit.isStatic(method) || !method.getParameters().isEmpty()) {
            return null;
        }
        MethodTree tree = unit.trees.getTree(method);
        String name = method.getSimpleName().toString();
        if (tree == null) {
            boolean isRecords = method.getEnclosingElement().getKind() == ElementKind.RECORD;
            return isRecords && !List.of("toString", "hashCode").contains(name) ? name : null;
        }
        if (tree.getBody() != null && tree.getBody().getStatements().size() == 1
                && tree.getBody().getStatements().get(0) instanceof ReturnTree statement
                && isOwnField(statement.getExpression(), unit)) {
            return unit.elementOf(statement.getExpression()).getSimpleName().toString();
        }
        return null;
    }

    private static boolean onlyKeepsParameters(MethodTree method, Unit unit) {
        if (unit.elementOf(method).getKind() != ElementKind.CONSTRUCTOR
                || method.getParameters().size() < 2) {
            return false;
        }
        for (StatementTree statement : method.getBody().getStatements()) {
            boolean keeps = statement instanceof ExpressionStatementTree expression
                    && expression.getExpression() instanceof AssignmentTree assignment
                    && isOwnField(assignment.getVariable(), unit)
                    && assignment.getExpression() instanceof IdentifierTree;
            if (!keeps && !statement.toString().equals("super();")) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOwnField(Tree node, Unit unit) {
        if (node == null || !node.toString().matches("(this\\.)?(?!this$)[\\w$]+")) {
            return false;
        }
        Element element = unit.elementOf(node);
        return element != null && element.getKind() == ElementKind.FIELD && !Unit.isStatic(element);
    }
}
