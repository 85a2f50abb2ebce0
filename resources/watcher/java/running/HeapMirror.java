package gridstep.running;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Shows a priority queue as a list, in the order in which its items will leave. */
final class HeapMirror extends SequenceMirror {
    /** Up to this size, even items that tie are in their true order. Beyond it, the first is. */
    private static final int MOST_REHEARSED = 32;

    private final PriorityQueue<?> heap;
    private List<Object> order = new ArrayList<>();

    HeapMirror(PriorityQueue<?> heap) {
        super(heap);
        this.heap = heap;
    }

    @Override
    int[] contents() {
        order = rehearsal();
        sentSize = order.size();
        return Sequences.wordsOf(order, 0, sentSize);
    }

    @Override
    void sendFirst() {
        super.sendFirst();
        Wire.send(Wire.about(Wire.SORTED, number));
    }

    @Override
    void sendGrowth(Mark mark, int growth) {
        if (growth == 1 && mark.change == Change.ADD_LAST && mark.key != Mark.NO_KEY) {
            add(mark.key);
        } else if (growth == -1 && mark.change == Change.TAKE_FIRST) {
            order.remove(0);
            sendSplice(0, 1);
            lead(leaders());
        }
    }

    private void add(Object item) {
        List<Object> leaders = leaders();
        int at = placeOf(item, leaders, 0);
        if (at < 0) {
            at = placeAfterEquals(item);
        }
        order.add(at, item);
        sendSplice(at, 0, Values.wordInside(item));
        lead(leaders);
    }

    private List<Object> leaders() {
        return heap.size() <= MOST_REHEARSED ? rehearsal() : List.of(heap.peek());
    }

    /** Empties a copy. If the comparator will not be asked, the heap's own order has to do. */
    private List<Object> rehearsal() {
        try {
            List<Object> items = new ArrayList<>();
            for (PriorityQueue<?> copy = new PriorityQueue<>(heap); !copy.isEmpty();) {
                items.add(copy.poll());
            }
            return items;
        } catch (RuntimeException refused) {
            return new ArrayList<>(heap);
        }
    }

    /** Moves these to the front. Which of several equal items leaves first is the heap's whim. */
    private void lead(List<Object> leaders) {
        int first = order.size();
        int end = 0;
        for (int at = 0; at < leaders.size(); at++) {
            int from = placeOf(leaders.get(at), order, at);
            if (from < 0) {
                sendAgain();
                return;
            }
            if (from > at) {
                order.add(at, order.remove(from));
                first = Math.min(first, at);
                end = Math.max(end, from + 1);
            }
        }
        if (first < end) {
            sendSplice(first, end - first, Sequences.wordsOf(order, first, end - first));
        }
    }

    private static int placeOf(Object item, List<Object> items, int from) {
        for (int at = from; at < items.size(); at++) {
            if (items.get(at) == item) {
                return at;
            }
        }
        return -1;
    }

    private int placeAfterEquals(Object item) {
        int low = 0;
        int high = order.size();
        while (low < high) {
            int middle = (low + high) / 2;
            if (isBefore(item, order.get(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    @SuppressWarnings("unchecked") // The heap has compared these very items.
    private boolean isBefore(Object one, Object other) {
        Comparator<Object> comparator = (Comparator<Object>) heap.comparator();
        try {
            if (comparator == null) {
                return ((Comparable<Object>) one).compareTo(other) < 0;
            }
            return comparator.compare(one, other) < 0;
        } catch (RuntimeException refused) {
            return false;
        }
    }
}
