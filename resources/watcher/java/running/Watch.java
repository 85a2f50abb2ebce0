package gridstep.running;

import java.util.Collection;
import java.util.List;
import java.util.SortedSet;

/**
 * What the rewriter puts inside expressions. Each of these gives back its first argument.
 *
 * <p>{@code grid[r][c] = 1} becomes {@code of(grid)[row(r)][cellAt(c, REPLACE)] = 1}. So the
 * program still does the work itself, in its own order, and throws its own exceptions. A text is
 * the student's own for the value so far, in case that is null.
 */
public final class Watch {
    private static final int MOST_READS = 40;
    private static final Object MISSING = new Object();

    private Watch() {
    }

    /** Names the container of the next index or argument. */
    public static <T> T of(T container, String text) {
        if (Turns.isMine()) {
            Calls.top().operands.add(Faults.noting(container, text));
        }
        return container;
    }

    public static int read(int index, String text) {
        if (Turns.isMine()) {
            Object container = takeOperand();
            Object item = Faults.noting(itemOf(container, index), text);
            if (item != MISSING && isReadShown()) {
                sendRead(1, container, Values.wordOf(index), item);
            }
        }
        return index;
    }

    /** The first of two indices. */
    public static int row(int row, String text) {
        if (Turns.isMine()) {
            List<Object> operands = Calls.top().operands;
            Object table = takeOperand();
            operands.add(table);
            operands.add(row);
            operands.add(Faults.noting(itemOf(table, row), text));
        }
        return row;
    }

    /**
     * Whether the row is off the table. Java would then never work out the column, so the rewritten
     * text does, for {@link #offAt}. It is used only where neither index has any effect.
     */
    public static boolean isOff(int row) {
        if (!Turns.isMine()) {
            return false;
        }
        List<Object> operands = Calls.top().operands;
        return !operands.isEmpty() && itemOf(operands.get(operands.size() - 1), row) == MISSING;
    }

    public static int offAt(int row, int column) {
        Faults.noteOffTable(row, column);
        return row(row, "");
    }

    /** The second of two indices. */
    public static int cell(int column, String text) {
        if (Turns.isMine()) {
            Object item = Faults.noting(itemOf(takeOperand(), column), text);
            int row = takeOperand() instanceof Integer number ? number : 0;
            Object table = takeOperand();
            if (item == MISSING) {
                Faults.noteOffTable(row, column);
            } else if (isReadShown()) {
                sendRead(2, table, Values.pair(row, column), item);
            }
        }
        return column;
    }

    /** The second of two indices, where the cell changes. */
    public static int cellAt(int column, Change change) {
        if (Turns.isMine()) {
            Object line = takeOperand();
            int row = takeOperand() instanceof Integer number ? number : 0;
            takeOperand();
            if (itemOf(line, column) == MISSING) {
                Faults.noteOffTable(row, column);
            }
            Calls.top().marks.add(line, change, column, Mark.NO_KEY);
        }
        return column;
    }

    /** The index at which the container changes. */
    public static int at(int index, Change change) {
        if (Turns.isMine()) {
            Calls.top().marks.add(takeOperand(), change, index, Mark.NO_KEY);
        }
        return index;
    }

    /** The item or the key with which the container changes. */
    public static <T> T with(T key, Change change) {
        if (Turns.isMine()) {
            Calls.top().marks.add(takeOperand(), change, 0, key);
        }
        return key;
    }

    public static <T> T changing(T thing, Change change, String text) {
        if (Turns.isMine()) {
            Calls.top().marks.add(Faults.noting(thing, text), change, 0, Mark.NO_KEY);
        }
        return thing;
    }

    /** A collection that any later statement may change, through such as `queue::add`. */
    public static <T> T lend(T thing) {
        if (Turns.isMine()) {
            Mirrors.lend(thing);
        }
        return thing;
    }

    /** A new sorted set whose first items will be taken. */
    public static <T> T queue(T set) {
        if (Turns.isMine() && !Calls.isAsking()) {
            Mirrors.followAsQueue((SortedSet<?>) set);
        }
        return set;
    }

    /** For a statement that may change any object at all. */
    public static boolean anything() {
        if (Turns.isMine()) {
            Calls.top().marks.addEverything();
        }
        return true;
    }

    /** The object whose field is assigned to. */
    public static <T> T field(T owner, String name, String text) {
        if (Turns.isMine()
                && Mirrors.of(Faults.noting(owner, text)) instanceof InstanceMirror mirror) {
            Calls.top().marks.add(owner, Change.REPLACE, mirror.layout.indexOf(name), Mark.NO_KEY);
        }
        return owner;
    }

    /** The static field that is assigned to. */
    public static int global(int slot) {
        if (Turns.isMine()) {
            Mark mark = new Mark(Statics.ALL, Change.REPLACE, slot, Mark.NO_KEY);
            mark.word = Statics.ALL.sentWord(slot);
            Calls.top().marks.add(mark);
        }
        return slot;
    }

    /** Lets a mark come before an assignment that has nothing to put the mark round. */
    public static <T> T after(Object mark, T assignment) {
        return assignment;
    }

    /** Comes before a declaration of static fields. It is a step, unless its head is 0. */
    public static int declare(int head, Class<?> owner, int firstSlot, String... names) {
        if (head != 0 && Turns.isMine() && !Calls.isInAnyCall()) {
            Calls.top().line(head, 0);
        }
        for (int at = 0; at < names.length; at++) {
            Statics.ALL.declare(firstSlot + at, owner, names[at]);
            if (Turns.isMine() && !Calls.isAsking()) {
                global(firstSlot + at);
            }
        }
        return head;
    }

    /** An iterator or a view of the container, through which that may be changed. */
    public static <T> T view(T view) {
        if (Turns.isMine()) {
            Mirrors.noteView(view, takeOperand());
        }
        return view;
    }

    /** The key whose value is asked of a map. */
    public static <T> T look(T key) {
        if (Turns.isMine() && Mirrors.of(takeOperand()) instanceof KeyedMirror map
                && isReadShown()) {
            int item = ask(map, key, false);
            Wire.send(Wire.about(Wire.READ, 1), Values.wordOf(map.thing), Values.wordOf(key), item);
        }
        return key;
    }

    /** The key or the item that the container is searched for. */
    public static <T> T seek(T key) {
        Mirror mirror = Turns.isMine() ? Mirrors.of(takeOperand()) : null;
        int answer = mirror != null && isReadShown() ? ask(mirror, key, true) : Constants.UNSET;
        if (answer != Constants.UNSET) {
            int found = answer == Constants.TRUE ? 1 : 0;
            Wire.send(Wire.about(Wire.SEEK, 2 * mirror.number + found), Values.wordOf(key));
        }
        return key;
    }

    /** Whether the container has the key, or else its value. UNSET if it will not say. */
    private static int ask(Mirror mirror, Object key, boolean isSeeking) {
        boolean wasAsking = Calls.setAsking(true);
        try {
            if (mirror instanceof KeyedMirror keyed) {
                return isSeeking ? Values.wordOf(keyed.holds(key)) : keyed.wordFor(key);
            }
            return Values.wordOf(((Collection<?>) mirror.thing).contains(key));
        } catch (RuntimeException refused) {
            return Constants.UNSET;
        } finally {
            Calls.setAsking(wasAsking);
        }
    }

    private static boolean isReadShown() {
        return !Calls.isQuiet() && Calls.isInAnyCall() && Calls.top().reads++ < MOST_READS;
    }

    private static void sendRead(int indices, Object container, int key, Object item) {
        boolean isKnown = Mirrors.of(container) != null || container instanceof String
                || Values.partsOfTuple(container) != null;
        if (isKnown) {
            boolean isPlain = item == null || item instanceof Number || item instanceof Boolean
                    || item instanceof Character || item instanceof String || item instanceof Enum;
            int word = isPlain ? Values.wordOf(item) : Constants.UNSET;
            Wire.send(Wire.about(Wire.READ, indices), Values.wordOf(container), key, word);
        }
    }

    /** A list of the student's own is not asked, as that would run its code twice. */
    private static Object itemOf(Object sequence, int index) {
        if (sequence == null
                || !sequence.getClass().isArray() && Layout.isStudents(sequence.getClass())) {
            return MISSING;
        }
        boolean isThere = index >= 0 && index < Sequences.lengthOf(sequence);
        return isThere ? Sequences.itemOf(sequence, index) : MISSING;
    }

    private static Object takeOperand() {
        List<Object> operands = Calls.top().operands;
        return operands.isEmpty() ? null : operands.remove(operands.size() - 1);
    }
}
