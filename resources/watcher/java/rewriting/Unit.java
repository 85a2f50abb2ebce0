package gridstep.rewriting;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** One file's tree, with what the compiler knows of it and what is to be inserted in its text. */
final class Unit {
    final CompilationUnitTree tree;
    final Source source;
    final Trees trees;
    final Types types;
    final Elements elements;
    final Edits edits = new Edits();

    Unit(JavacTask task, CompilationUnitTree tree, Source source) {
        this.tree = tree;
        this.source = source;
        trees = Trees.instance(task);
        types = task.getTypes();
        elements = task.getElements();
    }

    static Tree bare(Tree node) {
        return node instanceof ParenthesizedTree outer ? bare(outer.getExpression()) : node;
    }

    /** Null for a call that names no object. */
    static ExpressionTree receiverOf(MethodInvocationTree call) {
        return call.getMethodSelect() instanceof MemberSelectTree member ? member.getExpression()
                                                                         : null;
    }

    static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    int start(Tree node) {
        return (int) trees.getSourcePositions().getStartPosition(tree, node);
    }

    int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(tree, node);
    }

    /** The compiler adds some things to the tree, such as constructors, that the text has not. */
    boolean isWritten(Tree node) {
        return end(node) >= 0;
    }

    /** As the listing numbers it. */
    int lineAt(int position) {
        return (int) tree.getLineMap().getLineNumber(position) + source.firstLine - 1;
    }

    int lineOf(Tree node) {
        return lineAt(start(node));
    }

    String textOf(Tree node) {
        return source.text.substring(start(node), end(node));
    }

    Element elementOf(Tree node) {
        return trees.getElement(new TreePath(new TreePath(tree), node));
    }

    TypeMirror typeOf(Tree node) {
        return trees.getTypeMirror(new TreePath(new TreePath(tree), node));
    }

    boolean isA(TypeMirror type, String className) {
        if (type == null || type.getKind() == TypeKind.NULL || type.getKind().isPrimitive()
                || type.getKind() == TypeKind.VOID || type.getKind() == TypeKind.PACKAGE) {
            return false;
        }
        TypeElement wanted = elements.getTypeElement(className);
        return wanted != null
                && types.isSubtype(types.erasure(type), types.erasure(wanted.asType()));
    }

    /** Whether it comes from the JDK, or from what a judge supplies. An array's has no module. */
    boolean isLibrarys(Element element) {
        ModuleElement module = elements.getModuleOf(element);
        return module == null || !module.isUnnamed()
                || elements.getPackageOf(element).toString().startsWith("gridstep.");
    }

    void wrap(Tree node, String before, String after) {
        edits.wrap(start(node), end(node), before, after);
    }

    Source rewritten() {
        return source.with(edits.applyTo(source.text));
    }
}
