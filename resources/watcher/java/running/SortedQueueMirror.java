package gridstep.running;

import java.util.SortedSet;

/** For a sorted set that serves as a priority queue. It is shown as one. */
final class SortedQueueMirror extends SequenceMirror {
    SortedQueueMirror(SortedSet<?> set) {
        super(set);
    }

    @Override
    void sendFirst() {
        super.sendFirst();
        Wire.send(Wire.about(Wire.SORTED, number));
    }

    /** It would take as long to find a new item's place as to send them all. */
    @Override
    void sendGrowth(Mark mark, int growth) {
        if (mark.change == Change.TAKE_FIRST) {
            super.sendGrowth(mark, growth);
        }
    }
}
