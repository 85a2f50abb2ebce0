package gridstep.rewriting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes the nodes of the tree that core/own/flow/tree.h describes. Each is a list. */
final class Nodes {
    private Nodes() {
    }

    static List<Object> node(Object... kindAndParts) {
        return new ArrayList<>(Arrays.asList(kindAndParts));
    }

    static List<Object> joined(List<Object> node, List<?> moreParts) {
        node.addAll(moreParts);
        return node;
    }

    /** One that means nothing itself. Others inside it are opened, to keep the tree shallow. */
    static List<Object> other(List<?> parts) {
        List<Object> node = node("other");
        for (Object part : parts) {
            if (part instanceof List<?> inner && inner.get(0).equals("other")) {
                node.addAll(inner.subList(1, inner.size()));
            } else if (part != null) {
                node.add(part);
            }
        }
        return node;
    }
}
