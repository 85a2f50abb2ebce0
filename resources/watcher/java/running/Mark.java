package gridstep.running;

/**
 * Says that a statement is about to change something. Just that is looked at when the statement is
 * over, and also before each call that it makes, as the change may come on either side of the call.
 */
final class Mark {
    /** The key of a change that names none. Null may be a key. */
    static final Object NO_KEY = new Object();

    final Mirror mirror;
    final int index;
    final Object key;
    Change change;
    /** The frame whose statement it belongs to, until that is over. */
    Frame frame;
    boolean wasSent;
    /** For a replacement, what Gridstep has in that place. */
    int word;

    Mark(Mirror mirror, Change change, int index, Object key) {
        this.mirror = mirror;
        this.change = change;
        this.index = index;
        this.key = key;
    }

    void settle(boolean isOver) {
        if (change == Change.REPLACE) {
            settleReplacement(isOver);
        } else if (change != Change.ANY) {
            mirror.sendChange(this, isOver);
        } else if (isOver) {
            mirror.sendAgain();
        }
    }

    /** To store the value that was there already is a change too, for those who watch. */
    private void settleReplacement(boolean isOver) {
        int now = mirror.wordAt(index);
        if (now != Constants.UNSET && (now != word || isOver && !wasSent)) {
            mirror.sendReplacement(index, now);
            word = now;
            wasSent = true;
        }
    }
}
