package gridstep.rewriting;

import gridstep.running.Change;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What the JDK's methods do to the objects that they are given. */
final class Library {
    /** These give an iterator or a view, through which their object can be changed. */
    static final Set<String> LENDERS = words("""
            iterator listIterator descendingIterator keySet values entrySet subList subSet headSet
            tailSet subMap headMap tailMap descendingSet descendingMap navigableKeySet
            descendingKeySet reversed""");
    /** These change an array or a collection among their arguments. */
    static final Set<String> FILLERS = words("""
            fill sort parallelSort setAll parallelSetAll parallelPrefix arraycopy reverse shuffle
            swap copy rotate replaceAll addAll read readFully readNBytes toArray getChars drainTo
            nextBytes""");

    private static final Set<String> CHANGEABLE = words("""
            java.util.Collection java.util.Map java.util.Iterator java.util.Map.Entry
            java.lang.StringBuilder java.lang.StringBuffer java.awt.Point""");
    /** By a method's name, or by its name and its number of parameters. */
    private static final Map<String, Change> CHANGES = new HashMap<>();

    static {
        note(Change.ADD_FIRST, "addFirst offerFirst push");
        note(Change.ADD_LAST,
                "add/1 addAll/1 addLast offer offerLast addElement put/1 append appendCodePoint");
        note(Change.TAKE_FIRST, "remove/0 poll pollFirst removeFirst pop take pollFirstEntry");
        note(Change.TAKE_LAST, "pollLast removeLast pollLastEntry setLength");
        note(Change.INSERT, "add/2 insert");
        note(Change.REMOVE, "deleteCharAt removeElementAt");
        note(Change.REPLACE, "set/2 setCharAt");
        note(Change.KEY,
                "put/2 putIfAbsent merge compute computeIfAbsent computeIfPresent remove replace");
        note(Change.ANY, """
                clear sort addAll putAll removeAll retainAll removeIf replaceAll set setValue
                removeElement removeAllElements removeFirstOccurrence removeLastOccurrence setSize
                setElementAt insertElementAt putFirst putLast takeFirst takeLast drainTo delete
                reverse repeat translate move setLocation""");
    }

    private Library() {
    }

    static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }

    static boolean takesIndex(ExecutableElement method) {
        return !method.getParameters().isEmpty()
                && method.getParameters().get(0).asType().getKind() == TypeKind.INT;
    }

    /** Whether its first parameter is an item or a key, which can be passed on as it is. */
    static boolean takesItem(ExecutableElement method) {
        if (method.getParameters().isEmpty()) {
            return false;
        }
        TypeMirror type = method.getParameters().get(0).asType();
        boolean isObject = type.toString().equals("java.lang.Object")
                && !method.toString().startsWith("append");
        return isObject || type.getKind() == TypeKind.TYPEVAR;
    }

    /** Whether it gives a view of its one argument. */
    static boolean wraps(ExecutableElement method, TypeMirror argument) {
        String name = method.getSimpleName().toString();
        if (name.equals("asList")) {
            return argument instanceof ArrayType array
                    && !array.getComponentType().getKind().isPrimitive();
        }
        return name.startsWith("unmodifiable") || name.startsWith("synchronized");
    }

    /** What it does to the object that it is called on. Null if nothing. */
    static Change changeBy(ExecutableElement method, TypeMirror receiver, Unit unit) {
        String name = method.getSimpleName().toString();
        Change change = CHANGES.getOrDefault(
                name + "/" + method.getParameters().size(), CHANGES.get(name));
        if (change == null || Unit.isStatic(method) || !isChangeable(receiver, unit)) {
            return null;
        }
        if (name.equals("remove") && takesIndex(method)) {
            return Change.REMOVE;
        }
        if (unit.isA(receiver, "java.util.Stack") && (name.equals("push") || name.equals("pop"))) {
            return name.equals("push") ? Change.ADD_LAST : Change.TAKE_LAST;
        }
        return change == Change.KEY && !takesItem(method) ? Change.ANY : change;
    }

    private static boolean isChangeable(TypeMirror type, Unit unit) {
        for (String kind : CHANGEABLE) {
            if (unit.isA(type, kind)) {
                return true;
            }
        }
        return false;
    }

    private static void note(Change change, String names) {
        for (String name : words(names)) {
            CHANGES.put(name, change);
        }
    }
}
