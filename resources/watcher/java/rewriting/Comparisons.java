package gridstep.rewriting;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.Set;

/** Finds the code that collections call to compare their items. It is never stepped. */
final class Comparisons extends TreeScanner<Void, Unit> {
    private static final String COMPARATOR = "java.util.Comparator";
    /** Each with its number of parameters. */
    private static final Set<String> METHODS = Set.of("equals/1", "hashCode/0", "compareTo/1");

    /** Lambdas by their trees, and methods by their elements. */
    private final Set<Object> found = new HashSet<>();

    boolean includes(Tree function, Unit unit) {
        return found.contains(function instanceof MethodTree ? unit.elementOf(function) : function);
    }

    @Override
    public Void visitMethod(MethodTree method, Unit unit) {
        String signature = method.getName() + "/" + method.getParameters().size();
        boolean isComparator = signature.equals("compare/2")
                && unit.isA(unit.elementOf(method).getEnclosingElement().asType(), COMPARATOR);
        if (isComparator || METHODS.contains(signature)) {
            found.add(unit.elementOf(method));
        }
        return super.visitMethod(method, unit);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Unit unit) {
        if (unit.elementOf(call.getMethodSelect()).getEnclosingElement().toString().equals(COMPARATOR)) {
            for (ExpressionTree argument : call.getArguments()) {
                add(Unit.bare(argument), unit);
            }
        }
        return super.visitMethodInvocation(call, unit);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Unit unit) {
        if (unit.isA(unit.typeOf(lambda), COMPARATOR)) {
            add(lambda, unit);
        }
        return super.visitLambdaExpression(lambda, unit);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Unit unit) {
        if (unit.isA(unit.typeOf(reference), COMPARATOR)) {
            add(reference, unit);
        }
        return super.visitMemberReference(reference, unit);
    }

    private void add(Tree function, Unit unit) {
        found.add(function instanceof MemberReferenceTree ? unit.elementOf(function) : function);
    }
}
