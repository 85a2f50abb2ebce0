package gridstep.running;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Queue;

/** For an array, a list, a queue, a stack or a StringBuilder. */
class SequenceMirror extends Mirror {
    private Mark latest;

    SequenceMirror(Object sequence) {
        super(sequence);
    }

    @Override
    int size() {
        return Sequences.lengthOf(thing);
    }

    @Override
    int[] contents() {
        sentSize = size();
        return Sequences.wordsOf(thing, 0, sentSize);
    }

    @Override
    Collection<?> parts() {
        if (thing instanceof Object[] objects) {
            return Arrays.asList(objects);
        }
        return thing instanceof Collection<?> items ? items : List.of();
    }

    @Override
    void sendFirst() {
        String type = thing instanceof CharSequence ? "string" : "list";
        sendFirst(thing instanceof Queue ? Shape.DEQUE : Shape.LIST, type);
    }

    @Override
    int wordAt(int index) {
        boolean isThere = index >= 0 && index < sentSize && size() == sentSize;
        return isThere ? Values.wordOf(Sequences.itemOf(thing, index)) : Constants.UNSET;
    }

    @Override
    void sendReplacement(int index, int word) {
        sendSplice(index, 1, word);
    }

    /** The size tells what one kind of change has done, but not what two kinds have. */
    @Override
    boolean accept(Mark mark) {
        if (mark.change == Change.REPLACE) {
            return true;
        }
        if (latest == null || latest.frame != mark.frame || latest.wasSent) {
            latest = mark;
            return true;
        }
        if (latest.change != mark.change) {
            latest.change = Change.ANY;
        }
        return false;
    }

    @Override
    void sendChange(Mark mark, boolean isOver) {
        int growth = size() - sentSize;
        if (growth != 0 && !mark.wasSent && sentSize >= 0) {
            mark.wasSent = true;
            sendGrowth(mark, growth);
        }
    }

    void sendGrowth(Mark mark, int growth) {
        int at = switch (mark.change) {
            case ADD_FIRST -> growth > 0 ? 0 : -1;
            case ADD_LAST -> growth > 0 ? sentSize : -1;
            case INSERT -> growth == 1 ? mark.index : -1;
            case TAKE_FIRST -> growth < 0 ? 0 : -1;
            case TAKE_LAST -> growth < 0 ? sentSize + growth : -1;
            case REMOVE -> growth == -1 ? mark.index : -1;
            default -> -1;
        };
        if (at >= 0 && growth > 0) {
            sendSplice(at, 0, Sequences.wordsOf(thing, at, growth));
        } else if (at >= 0) {
            sendSplice(at, -growth);
        }
    }
}
