package gridstep.rewriting;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import gridstep.rewriting.Function.Variable;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Makes each function say when it begins and how it ends. */
final class Bodies extends TreeScanner<Void, Void> {
    private static final String FRAME = "gridstep.running.Frame ";
    private static final String CALLS = "gridstep.running.Calls.";

    private final Unit unit;
    private final Scopes scopes;
    /** The variable that keeps what the function returns. Null if that is not kept. */
    private String result;

    Bodies(Unit unit, Scopes scopes) {
        this.unit = unit;
        this.scopes = scopes;
    }

    /** The call of this(...) or super(...), which must stay ahead of all that is added. */
    static int indexOfConstructorCall(BlockTree body, Unit unit) {
        for (int at = 0; at < body.getStatements().size(); at++) {
            if (body.getStatements().get(at) instanceof ExpressionStatementTree statement
                    && statement.getExpression() instanceof MethodInvocationTree call
                    && unit.elementOf(call.getMethodSelect()).getKind()
                            == ElementKind.CONSTRUCTOR) {
                return at;
            }
        }
        return -1;
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        if (method.getBody() != null && unit.isWritten(method.getBody())) {
            TypeMirror type = ((ExecutableElement) unit.elementOf(method)).getReturnType();
            rewrite(method, method.getBody(), type);
        }
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        if (lambda.getBody() instanceof BlockTree body) {
            rewrite(lambda, body, returnTypeOf(lambda));
            return null;
        }
        if (scopes.comparisons.includes(lambda, unit)) {
            unit.wrap(lambda.getBody(), "{" + hush(lambda) + "return ", ";" + unhush(lambda) + "}");
        }
        return scan(lambda.getBody(), nothing);
    }

    @Override
    public Void visitClass(ClassTree type, Void nothing) {
        for (Tree member : type.getMembers()) {
            if (member instanceof BlockTree block) {
                rewrite(block, block, null);
            } else {
                scan(member, nothing);
            }
        }
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void nothing) {
        if (result != null && statement.getExpression() != null) {
            unit.wrap(statement.getExpression(), " " + result + " = ", "");
        }
        return super.visitReturn(statement, nothing);
    }

    private void rewrite(Tree node, BlockTree body, TypeMirror type) {
        Function function = scopes.functionOf(node);
        String outer = result;
        result = function != null && canBeWritten(type) ? function.result() : null;
        int end = unit.end(body) - 1;
        if (function == null) {
            unit.edits.wrap(startOf(body), end, hush(node), unhush(node));
        } else {
            unit.edits.wrap(startOf(body), end, beginning(function, node, type), ending(function));
        }
        scan(body.getStatements(), null);
        result = outer;
    }

    private int startOf(BlockTree body) {
        int at = indexOfConstructorCall(body, unit);
        StatementTree call = at < 0 ? null : body.getStatements().get(at);
        if (call != null && unit.isWritten(call)) {
            return unit.end(call);
        }
        return unit.source.text.indexOf('{', unit.start(body)) + 1;
    }

    private String beginning(Function function, Tree node, TypeMirror type) {
        String frame = function.frame();
        StringBuilder text = new StringBuilder();
        text.append(FRAME + frame + " = " + CALLS + "enter(" + function.number + "); ");
        if (result != null) {
            // A type's full name may be hidden, as when its package is named LinkedList.
            Object spelling = node instanceof MethodTree method ? method.getReturnType() : type;
            text.append(spelling + " " + result + " = " + zeroOf(type) + "; ");
        }
        text.append("try { ");
        for (Variable parameter : function.variables.subList(0, function.parameters)) {
            text.append(frame + ".set(" + parameter.arguments() + "); ");
        }
        for (Variable outer : function.captured) {
            text.append(frame + ".set(" + outer.slot() + ", -1, " + outer.name + "); ");
        }
        if (function.self != null) {
            text.append(frame + ".set(" + function.self.arguments() + "); ");
        }
        if (function.self != null && unit.elementOf(node).getKind() == ElementKind.CONSTRUCTOR) {
            // Its fields have had their first values since any constructor before this one saw it.
            text.append(Hooks.changing("this") + "; ");
        }
        return text.toString();
    }

    private String ending(Function function) {
        String frame = function.frame();
        String thrown = "$thrown" + function.number;
        String leave = frame + ".leave(" + (result == null ? "" : result) + ");";
        return " } catch (java.lang.Throwable " + thrown + ") { " + frame + ".raise(); throw "
                + thrown + "; } finally { " + leave + " }";
    }

    private String hush(Tree node) {
        return FRAME + "$hushed" + unit.start(node) + " = " + CALLS + "hush(); try { ";
    }

    private String unhush(Tree node) {
        return " } finally { $hushed" + unit.start(node) + ".unhush(); }";
    }

    private static String zeroOf(TypeMirror type) {
        if (type.getKind() == TypeKind.BOOLEAN) {
            return "false";
        }
        return type.getKind().isPrimitive() ? "0" : "null";
    }

    /** The compiler infers some types that no program can spell. */
    private static boolean canBeWritten(TypeMirror type) {
        return type != null && type.getKind() != TypeKind.VOID
                && !type.toString().matches(".*(capture#|<anonymous|&|@).*");
    }

    /** Null if it cannot be told. To pin it to a wildcard would change what else is inferred. */
    private TypeMirror returnTypeOf(LambdaExpressionTree lambda) {
        if (!(unit.typeOf(lambda) instanceof DeclaredType type)
                || type.getKind() != TypeKind.DECLARED) {
            return null;
        }
        TypeElement declared = (TypeElement) type.asElement();
        for (Element method : ElementFilter.methodsIn(unit.elements.getAllMembers(declared))) {
            if (method.getModifiers().contains(Modifier.ABSTRACT)) {
                TypeMirror given =
                        ((ExecutableType) unit.types.asMemberOf(type, method)).getReturnType();
                return given.toString().contains("?") ? null : given;
            }
        }
        return null;
    }
}
