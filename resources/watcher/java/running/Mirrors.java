package gridstep.running;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedSet;

/** The objects that Gridstep has a copy of. */
final class Mirrors {
    private static final int MOST_ITEMS = 5_000_000;
    private static final int MOST_ROWS = 300_000;
    private static final int MOST_LENT = 4;
    private static final int LEAST_BETWEEN_SWEEPS = 10_000;

    private static final Map<Object, Mirror> ALL = new IdentityHashMap<>();
    private static final Deque<Mirror> UNSENT = new ArrayDeque<>();
    private static final Deque<Integer> SPARE_NUMBERS = new ArrayDeque<>();
    /** For an iterator or a view, the collection that changes with it. */
    private static final Map<Object, Mirror> OWNERS = new IdentityHashMap<>();
    /** These may change with no mark. Only the latest are likely to. */
    private static final List<Mirror> LENT = new ArrayList<>();
    private static int numbers;
    private static int sweepAt = LEAST_BETWEEN_SWEEPS;

    private Mirrors() {
    }

    /** Null if it is not followed. */
    static Mirror of(Object thing) {
        return ALL.get(thing);
    }

    static Mirror ownerOf(Object view) {
        return OWNERS.isEmpty() ? null : OWNERS.get(view);
    }

    static Collection<Mirror> owners() {
        return OWNERS.values();
    }

    static void noteView(Object view, Object source) {
        Mirror owner = OWNERS.getOrDefault(source, ALL.get(source));
        if (owner != null) {
            OWNERS.put(view, owner);
        }
    }

    static void lend(Object thing) {
        Mirror mirror = ALL.get(thing);
        if (mirror != null && !LENT.contains(mirror)) {
            LENT.add(mirror);
        }
        if (LENT.size() > MOST_LENT) {
            LENT.remove(0);
        }
    }

    static void catchUpWithLent() {
        for (int at = 0; at < LENT.size(); at++) {
            LENT.get(at).catchUp();
        }
    }

    /** Begins to follow the object, if it can be shown. */
    static int wordOf(Object thing) {
        Mirror mirror = ALL.get(thing);
        if (mirror == null) {
            if (isTooLarge(thing)) {
                return Constants.text("<" + thing.getClass().getSimpleName() + ", too large>");
            }
            mirror = mirrorFor(thing);
            if (mirror == null) {
                return Constants.hidden(thing.getClass());
            }
            follow(mirror);
        }
        return mirror.number << 2 | 3;
    }

    static void followAsQueue(SortedSet<?> set) {
        if (!ALL.containsKey(set)) {
            follow(new SortedQueueMirror(set));
            sendNew();
        }
    }

    /** Not by recursion: a linked list may be longer than the stack is deep. */
    static void sendNew() {
        if (UNSENT.isEmpty()) {
            return;
        }
        boolean wasAsking = Calls.setAsking(true);
        try {
            while (!UNSENT.isEmpty()) {
                sendFirst(UNSENT.poll());
            }
        } finally {
            Calls.setAsking(wasAsking);
        }
    }

    /** The slow way, which needs no marks. */
    static void sendAllAgain() {
        Statics.ALL.sendAgain();
        for (Mirror mirror : new ArrayList<>(ALL.values())) {
            mirror.trySendingAgain();
        }
    }

    static boolean isSweepDue() {
        return ALL.size() + OWNERS.size() > sweepAt;
    }

    /** Lets go of what no variable leads to. If the program has it yet, it is sent anew. */
    static void sweep(List<Object> variables) {
        Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        int looks = 0;
        for (; !variables.isEmpty(); looks++) {
            Object value = variables.remove(variables.size() - 1);
            if (mayHoldObjects(value) && reached.add(value)) {
                variables.addAll(partsOf(value));
            }
        }
        for (Iterator<Mirror> mirrors = ALL.values().iterator(); mirrors.hasNext();) {
            Mirror mirror = mirrors.next();
            if (!reached.contains(mirror.thing)) {
                mirrors.remove();
                mirror.isFreed = true;
                SPARE_NUMBERS.add(mirror.number);
                Wire.send(Wire.about(Wire.FREE, mirror.number));
            }
        }
        OWNERS.keySet().retainAll(reached);
        sweepAt = ALL.size() + OWNERS.size() + LEAST_BETWEEN_SWEEPS + looks / 2;
    }

    private static boolean mayHoldObjects(Object value) {
        return !(value == null || value instanceof Integer || value instanceof String);
    }

    private static Collection<?> partsOf(Object value) {
        try {
            Mirror mirror = ALL.get(value);
            Collection<?> parts = mirror == null ? Values.partsOfTuple(value) : mirror.parts();
            return parts == null ? List.of() : new ArrayList<>(parts);
        } catch (RuntimeException unreadable) {
            return List.of();
        }
    }

    private static void sendFirst(Mirror mirror) {
        try {
            mirror.sendFirst();
        } catch (RuntimeException unreadable) {
            ALL.remove(mirror.thing);
        }
    }

    private static void follow(Mirror mirror) {
        mirror.number = SPARE_NUMBERS.isEmpty() ? numbers++ : SPARE_NUMBERS.poll();
        ALL.put(mirror.thing, mirror);
        UNSENT.add(mirror);
        Mirror owner = ownerOf(mirror.thing);
        if (owner != null) {
            owner.addView(mirror);
        }
    }

    private static Mirror mirrorFor(Object thing) {
        if (thing.getClass().isArray() || thing instanceof StringBuilder
                || thing instanceof StringBuffer) {
            return new SequenceMirror(thing);
        }
        if (thing instanceof PriorityQueue<?> heap) {
            return new HeapMirror(heap);
        }
        if (isLibraryCollection(thing)) {
            boolean hasKeys = thing instanceof Set || thing instanceof Map;
            return hasKeys ? new KeyedMirror(thing) : new SequenceMirror(thing);
        }
        Layout layout = Layout.of(thing.getClass());
        boolean isShown = Layout.isStudents(thing.getClass())
                || thing.getClass().getName().equals("java.awt.Point");
        return isShown && !layout.fields.isEmpty() ? new InstanceMirror(thing, layout) : null;
    }

    /** A collection that the student has written is shown by its fields. */
    private static boolean isLibraryCollection(Object thing) {
        Class<?> type = thing.getClass();
        while (Layout.isStudents(type)) {
            type = type.getSuperclass();
        }
        return (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))
                && !Modifier.isAbstract(type.getModifiers());
    }

    /** It goes by the first row, since such arrays are made in one piece. */
    private static boolean isTooLarge(Object thing) {
        long rows = 1;
        Object part = thing;
        while (part instanceof Object[] array && array.length > 0 && array[0] != null
                && part.getClass().getComponentType().isArray()) {
            rows *= array.length;
            part = array[0];
        }
        return part.getClass().isArray()
                && (rows > MOST_ROWS || rows * Array.getLength(part) > MOST_ITEMS);
    }
}
