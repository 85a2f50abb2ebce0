package gridstep.running;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Reads arrays, lists, queues and texts alike. */
final class Sequences {
    private Sequences() {
    }

    /** -1 for what is no sequence. */
    static int lengthOf(Object sequence) {
        if (sequence == null) {
            return -1;
        }
        if (sequence.getClass().isArray()) {
            return Array.getLength(sequence);
        }
        if (sequence instanceof CharSequence text) {
            return text.length();
        }
        return sequence instanceof Collection<?> items ? items.size() : -1;
    }

    /** Array.get would do for any array, but it is slow. */
    static Object itemOf(Object sequence, int index) {
        if (sequence instanceof Object[] objects) {
            return objects[index];
        }
        if (sequence instanceof int[] numbers) {
            return numbers[index];
        }
        if (sequence instanceof char[] letters) {
            return letters[index];
        }
        if (sequence instanceof boolean[] truths) {
            return truths[index];
        }
        if (sequence instanceof CharSequence text) {
            return text.charAt(index);
        }
        return sequence instanceof List<?> list ? list.get(index) : Array.get(sequence, index);
    }

    static int[] wordsOf(Object sequence, int from, int count) {
        int[] words = new int[count];
        if (sequence instanceof Deque<?> deque && from + count == deque.size()) {
            Iterator<?> backwards = deque.descendingIterator();
            for (int at = count - 1; at >= 0; at--) {
                words[at] = Values.wordInside(backwards.next());
            }
        } else if (sequence instanceof Collection<?> collection) {
            Iterator<?> items = iteratorFrom(collection, from);
            for (int at = 0; at < count; at++) {
                words[at] = Values.wordInside(items.next());
            }
        } else {
            for (int at = 0; at < count; at++) {
                words[at] = Values.wordInside(itemOf(sequence, from + at));
            }
        }
        return words;
    }

    private static Iterator<?> iteratorFrom(Collection<?> collection, int from) {
        if (collection instanceof List<?> list) {
            return list.listIterator(from);
        }
        Iterator<?> items = collection.iterator();
        for (int skipped = 0; skipped < from; skipped++) {
            items.next();
        }
        return items;
    }
}
