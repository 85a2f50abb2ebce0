package gridstep.running;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Keeps Gridstep's copy of one of the program's objects up to date. */
abstract class Mirror {
    private static final int MOST_VIEWS = 4;

    final Object thing;
    int number;
    boolean isFreed;
    /** How many items Gridstep's copy has. */
    int sentSize;
    private List<Mirror> views = List.of();

    /** In the order of core/own/state.h. */
    enum Shape { LIST, DEQUE, ARRAY, SET, MAP, INSTANCE }

    Mirror(Object thing) {
        this.thing = thing;
    }

    abstract int size();

    /** The words of all its items, or of its keys and values in turn. They count as sent. */
    abstract int[] contents();

    /** The objects that it holds. */
    abstract Collection<?> parts();

    /** UNSET if it has no such place. */
    int wordAt(int index) {
        return Constants.UNSET;
    }

    void sendReplacement(int index, int word) {
        sendAgain();
    }

    /** Sends the change if it is just as marked. Any other shows in the size. */
    void sendChange(Mark mark, boolean isOver) {
        if (isOver) {
            sendAgain();
        }
    }

    /** Returns false if an earlier mark now stands for this one too. */
    boolean accept(Mark mark) {
        return true;
    }

    abstract void sendFirst();

    final void sendFirst(Shape shape, String type) {
        int name = Constants.string(type);
        Wire.sendItems(contents(), Wire.about(Wire.NEW, number), shape.ordinal(), name);
    }

    /** Gridstep compares this with its copy, and keeps only the difference. */
    void sendAgain() {
        int[] contents = contents();
        Mirrors.sendNew();
        Wire.sendItems(contents, Wire.about(Wire.FILL, number));
    }

    final void sendSplice(int at, int removed, int... added) {
        Mirrors.sendNew();
        Wire.sendItems(added, Wire.about(Wire.SPLICE, number), at, removed);
        sentSize += added.length - removed;
    }

    /** A view, such as a map's keys, changes with it. Only the latest are likely to be in use. */
    final void addView(Mirror view) {
        views = new ArrayList<>(views.subList(views.size() < MOST_VIEWS ? 0 : 1, views.size()));
        views.add(view);
    }

    /** Comes after the marks, and mends whatever they have not explained. */
    final void catchUp() {
        try {
            if (size() != sentSize) {
                trySendingAgain();
            }
        } catch (RuntimeException unreadable) {
            sentSize = -1;
        }
        for (int at = 0; at < views.size(); at++) {
            views.get(at).trySendingAgain();
        }
    }

    /** A sublist may have become invalid, or another thread may be changing the object. */
    final void trySendingAgain() {
        try {
            if (!isFreed) {
                sendAgain();
            }
        } catch (RuntimeException unreadable) {
            sentSize = -1;
        }
    }
}
