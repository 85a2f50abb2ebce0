package gridstep.rewriting;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Text to be inserted round stretches of a source. It has no line breaks, so lines stay. */
final class Edits {
    private final List<Insertion> insertions = new ArrayList<>();

    /** Where several meet, what closes comes before what opens, and they nest. */
    private record Insertion(int at, boolean opens, int length, int order, String text)
            implements Comparable<Insertion> {
        @Override
        public int compareTo(Insertion other) {
            if (at != other.at) {
                return at - other.at;
            }
            if (opens != other.opens) {
                return opens ? 1 : -1;
            }
            int outerFirst = length != other.length ? other.length - length : order - other.order;
            return opens ? outerFirst : -outerFirst;
        }
    }

    /** Of two round the same stretch, the earlier is the outer. */
    void wrap(int start, int end, String before, String after) {
        int order = insertions.size();
        if (start == end) {
            insertions.add(new Insertion(start, true, 0, order, before + after));
            return;
        }
        insertions.add(new Insertion(start, true, end - start, order, before));
        insertions.add(new Insertion(end, false, end - start, order, after));
    }

    boolean isEmpty() {
        return insertions.isEmpty();
    }

    String applyTo(String text) {
        Collections.sort(insertions);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Insertion insertion : insertions) {
            result.append(text, copied, insertion.at).append(insertion.text);
            copied = insertion.at;
        }
        return result.append(text, copied, text.length()).toString();
    }
}
