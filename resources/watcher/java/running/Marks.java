package gridstep.running;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the running statement of one call may have changed. */
final class Marks {
    private final Frame frame;
    private final List<Mark> marks = new ArrayList<>();
    private boolean isAnythingPossible;

    /** Stops code of the program's that the watcher has called, before it changes anything. */
    private static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal() {
            super(null, null, false, false);
        }
    }

    Marks(Frame frame) {
        this.frame = frame;
    }

    void add(Object thing, Change change, int index, Object key) {
        Mirror owner = Mirrors.ownerOf(thing);
        if (owner != null) {
            add(new Mark(owner, Change.ANY, 0, Mark.NO_KEY));
        }
        Mirror mirror = Mirrors.of(thing);
        if (mirror != null) {
            Mark mark = new Mark(mirror, change, index, key);
            mark.word = change == Change.REPLACE ? mirror.wordAt(index) : Constants.UNSET;
            add(mark);
        } else if (thing instanceof Map.Entry<?, ?> entry) {
            addEntry(entry);
        }
    }

    void add(Mark mark) {
        if (Calls.isAsking()) {
            throw new Refusal();
        }
        mark.frame = frame;
        if (!repeatsLast(mark) && mark.mirror.accept(mark)) {
            marks.add(mark);
        }
    }

    boolean isEmpty() {
        return marks.isEmpty();
    }

    void addEverything() {
        isAnythingPossible = true;
    }

    void settle(boolean isOver) {
        for (int at = 0; at < marks.size(); at++) {
            Mark mark = marks.get(at);
            try {
                if (!mark.mirror.isFreed) {
                    mark.settle(isOver);
                }
            } catch (RuntimeException refused) {
                mark.mirror.trySendingAgain();
            }
        }
        for (int at = 0; at < marks.size(); at++) {
            marks.get(at).mirror.catchUp();
        }
        if (isOver && isAnythingPossible) {
            Mirrors.sendAllAgain();
        }
        if (isOver) {
            clear();
        }
    }

    /** After an exception, a replacement that changed nothing has probably not happened. */
    void interrupt() {
        for (Mark mark : marks) {
            mark.wasSent = mark.wasSent || mark.change == Change.REPLACE;
        }
    }

    private void clear() {
        for (int at = 0; at < marks.size(); at++) {
            marks.get(at).frame = null;
        }
        marks.clear();
        isAnythingPossible = false;
    }

    private boolean repeatsLast(Mark mark) {
        Mark last = marks.isEmpty() ? null : marks.get(marks.size() - 1);
        return last != null && last.mirror == mark.mirror && last.change == mark.change
                && last.index == mark.index
                && (mark.change == Change.REPLACE || mark.change == Change.ANY);
    }

    /** An entry does not say which map it is of. To look in a LinkedHashMap may reorder it. */
    private void addEntry(Map.Entry<?, ?> entry) {
        for (Mirror owner : Mirrors.owners()) {
            if (owner.thing instanceof Map) {
                Change change = owner.thing instanceof LinkedHashMap ? Change.ANY : Change.KEY;
                add(new Mark(owner, change, 0, entry.getKey()));
            }
        }
    }
}
