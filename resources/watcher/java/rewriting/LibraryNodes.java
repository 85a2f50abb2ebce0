package gridstep.rewriting;

import static gridstep.rewriting.Nodes.joined;
import static gridstep.rewriting.Nodes.node;

import java.util.List;
import javax.lang.model.type.TypeMirror;

/** What the JDK's methods and constructors mean for how values travel. */
final class LibraryNodes {
    private LibraryNodes() {
    }

    static List<Object> ofMethod(String name, List<Object> owner, List<List<Object>> arguments) {
        List<Object> first = arguments.isEmpty() ? null : arguments.get(0);
        List<Object> last = arguments.isEmpty() ? null : arguments.get(arguments.size() - 1);
        List<Object> meaning = first == null ? ofPlainMethod(name, owner) : switch (name) {
            case "get", "charAt", "elementAt", "getOrDefault", "computeIfAbsent" -> node("index", owner, first);
            case "put", "putIfAbsent", "set", "setCharAt", "merge", "replace" -> arguments.size() == 1
                    ? node("add", owner, first) : node("=", node("index", owner, first), arguments.get(1));
            case "add", "addFirst", "addLast", "offer", "offerFirst", "offerLast", "push", "addElement" ->
                node("add", owner, last);
            case "addAll", "putAll" -> node("extend", owner, last);
            case "contains", "containsKey" -> node("seek", owner, first);
            case "indexOf", "lastIndexOf" -> node("find", owner);
            case "equals" -> node("==", owner, first);
            default -> null;
        };
        return meaning != null ? meaning : Nodes.other(List.of(owner, joined(node("call", name), arguments)));
    }

    static List<Object> ofStaticMethod(String owner, String name, List<List<Object>> arguments) {
        return switch (owner + "." + name) {
            case "List.of", "Arrays.asList", "Stream.of" -> joined(node("list"), arguments);
            case "Set.of" -> joined(node("set"), arguments);
            case "Map.entry" -> joined(node("tuple"), arguments);
            case "Math.min", "Math.max" -> joined(node("extreme"), arguments);
            case "Math.floorMod" -> joined(node("%"), arguments);
            case "Arrays.equals", "Objects.equals" -> joined(node("=="), arguments);
            case "Integer.valueOf", "Long.valueOf" -> arguments.get(0);
            case "Arrays.copyOf", "List.copyOf", "Set.copyOf" -> node("copy", arguments.get(0));
            default -> joined(node("call", name), arguments);
        };
    }

    /** `copied` is the collection that it starts from, or null. */
    static List<Object> ofConstructor(TypeMirror type, List<Object> copied, List<List<Object>> arguments, Unit unit) {
        if (copied != null) {
            return node("copy", copied);
        }
        if (unit.isA(type, "java.util.Map.Entry") || unit.isA(type, "gridstep.judge.Pair")) {
            return joined(node("tuple"), arguments);
        }
        if (unit.isA(type, "java.awt.Point")) {
            return joined(node("call", "Point"), arguments);
        }
        if (unit.isA(type, "java.util.Map")) {
            return node("map");
        }
        boolean isSequence = unit.isA(type, "java.util.List") || unit.isA(type, "java.util.Queue");
        return isSequence ? node("array") : Nodes.other(arguments);
    }

    /** For a method that takes no arguments. Null if it means nothing. */
    private static List<Object> ofPlainMethod(String name, List<Object> owner) {
        return switch (name) {
            case "poll", "pollFirst", "pollLast", "pop", "remove", "removeFirst", "removeLast", "take", "peek",
                    "peekFirst", "peekLast", "element", "getFirst", "getLast", "first", "last", "next",
                    "firstKey", "lastKey", "firstElement", "lastElement" -> node("take", owner);
            case "size", "length" -> node("size", owner);
            case "clone", "toCharArray", "keySet", "iterator", "stream", "toList", "reversed" -> node("copy", owner);
            case "values" -> node("values", owner);
            case "entrySet" -> node("entries", owner);
            case "getKey" -> node("index", owner, node("number", 0));
            case "getValue" -> node("index", owner, node("number", 1));
            case "getX" -> node("field", "x", owner);
            case "getY" -> node("field", "y", owner);
            case "intValue" -> owner;
            default -> null;
        };
    }
}
