package gridstep.rewriting;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import java.util.EnumSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** Questions about expressions. */
final class Expressions {
    private static final Set<Tree.Kind> COUNTING = EnumSet.of(Tree.Kind.PREFIX_INCREMENT,
            Tree.Kind.PREFIX_DECREMENT, Tree.Kind.POSTFIX_INCREMENT, Tree.Kind.POSTFIX_DECREMENT);
    private static final Set<String> HARMLESS = Library.words("size length getKey getValue abs min max");

    /** `container[index]`, a list's get or a text's charAt. */
    record Access(ExpressionTree container, ExpressionTree index) {
    }

    private Expressions() {
    }

    /** Whether it is ++ or --. */
    static boolean isCounting(Tree node) {
        return COUNTING.contains(node.getKind());
    }

    /** Null if it is no access. */
    static Access accessIn(Tree node, Unit unit) {
        if (node instanceof ArrayAccessTree access) {
            return new Access(access.getExpression(), access.getIndex());
        }
        if (node instanceof MethodInvocationTree call && call.getArguments().size() == 1
                && isValue(Unit.receiverOf(call), unit)) {
            ExecutableElement method = methodOf(call, unit);
            String name = method.getSimpleName().toString();
            boolean isGet = name.equals("get") && unit.isA(unit.typeOf(Unit.receiverOf(call)), "java.util.List");
            if ((isGet || name.equals("charAt")) && unit.isLibrarys(method)) {
                return new Access(Unit.receiverOf(call), call.getArguments().get(0));
            }
        }
        return null;
    }

    static ExecutableElement methodOf(MethodInvocationTree call, Unit unit) {
        return (ExecutableElement) unit.elementOf(call.getMethodSelect());
    }

    /** What stands before a dot may also be a class, a package or `super`. */
    static boolean isValue(Tree node, Unit unit) {
        if (node instanceof IdentifierTree || node instanceof MemberSelectTree) {
            return unit.elementOf(node) instanceof VariableElement variable
                    && !variable.getSimpleName().contentEquals("super");
        }
        return node != null && node.getKind() != Tree.Kind.PARAMETERIZED_TYPE
                && node.getKind() != Tree.Kind.ARRAY_TYPE;
    }

    /** Whether the compiler knows its value. */
    static boolean isConstant(Tree expression, Unit unit) {
        Tree node = Unit.bare(expression);
        if (node instanceof BinaryTree binary) {
            return isConstant(binary.getLeftOperand(), unit) && isConstant(binary.getRightOperand(), unit);
        }
        if (node instanceof UnaryTree unary) {
            return isConstant(unary.getExpression(), unit);
        }
        return node instanceof LiteralTree
                || unit.elementOf(node) instanceof VariableElement variable && variable.getConstantValue() != null;
    }

    /** Whether it can be worked out once more with no effect. */
    static boolean isHarmless(Tree expression, Unit unit) {
        Tree node = Unit.bare(expression);
        Access access = accessIn(node, unit);
        if (access != null) {
            return isHarmless(access.container(), unit) && isHarmless(access.index(), unit);
        }
        if (node instanceof BinaryTree binary) {
            return isHarmless(binary.getLeftOperand(), unit) && isHarmless(binary.getRightOperand(), unit);
        }
        if (node instanceof UnaryTree unary) {
            return !isCounting(unary) && isHarmless(unary.getExpression(), unit);
        }
        if (node instanceof TypeCastTree cast) {
            return isHarmless(cast.getExpression(), unit);
        }
        if (node instanceof MemberSelectTree member) {
            return isHarmless(member.getExpression(), unit);
        }
        if (node instanceof MethodInvocationTree call) {
            return isHarmlessCall(call, unit);
        }
        return node instanceof IdentifierTree || node instanceof LiteralTree;
    }

    /** Whether it is the accessor that the compiler has written for a part of a record. */
    static boolean isAccessor(ExecutableElement method, Unit unit) {
        Element owner = method.getEnclosingElement();
        return owner.getKind() == ElementKind.RECORD && unit.trees.getTree(method) == null
                && !Library.words("toString hashCode equals").contains(method.getSimpleName().toString());
    }

    private static boolean isHarmlessCall(MethodInvocationTree call, Unit unit) {
        ExecutableElement method = methodOf(call, unit);
        boolean isHarmless = unit.isLibrarys(method)
                ? HARMLESS.contains(method.getSimpleName().toString()) : isAccessor(method, unit);
        for (ExpressionTree argument : call.getArguments()) {
            isHarmless = isHarmless && isHarmless(argument, unit);
        }
        return isHarmless && isHarmless(call.getMethodSelect(), unit);
    }
}
