package gridstep.running;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;

/** For a set or a map. */
final class KeyedMirror extends Mirror {
    /** The program may name a key by an equal one, which Gridstep would not know. */
    private Map<Object, Sent> sent = new HashMap<>();
    private boolean comparesKeys = true;

    private record Sent(int key, int value) {
    }

    KeyedMirror(Object setOrMap) {
        super(setOrMap);
    }

    /** What Gridstep has for this key, or UNSET. To ask the map itself may change its order. */
    int wordFor(Object key) {
        Sent item = sent.get(key);
        return item == null ? Constants.UNSET : item.value;
    }

    boolean holds(Object key) {
        return keys().contains(key);
    }

    @Override
    int size() {
        return keys().size();
    }

    @Override
    int[] contents() {
        List<Object> parts = parts();
        int[] words = new int[parts.size()];
        sent = emptyLikeIt();
        for (int at = 0; at < words.length; at += 2) {
            words[at] = Values.wordInside(parts.get(at));
            words[at + 1] = isMap() ? Values.wordInside(parts.get(at + 1)) : Constants.UNSET;
            try {
                sent.put(parts.get(at), new Sent(words[at], words[at + 1]));
            } catch (RuntimeException refused) {
                comparesKeys = false;
            }
        }
        sentSize = words.length / 2;
        return words;
    }

    @Override
    List<Object> parts() {
        List<Object> parts = new ArrayList<>();
        if (thing instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                parts.add(entry.getKey());
                parts.add(entry.getValue());
            }
        } else {
            for (Object key : keys()) {
                parts.add(key);
                parts.add(null);
            }
        }
        return parts;
    }

    @Override
    void sendFirst() {
        sendFirst(isMap() ? Shape.MAP : Shape.SET, isMap() ? "dict" : "set");
    }

    @Override
    void sendChange(Mark mark, boolean isOver) {
        if (!isOver && size() == sentSize) {
            return;
        }
        boolean isFirst = mark.change == Change.TAKE_FIRST;
        if (comparesKeys && mark.key != Mark.NO_KEY) {
            sendKey(mark.key);
        } else if (comparesKeys && sent instanceof TreeMap<Object, Sent> sorted
                && !sorted.isEmpty() && (isFirst || mark.change == Change.TAKE_LAST)) {
            sendKey(isFirst ? sorted.firstKey() : sorted.lastKey());
        } else {
            sendAgain();
        }
    }

    private void sendKey(Object key) {
        Sent old = sent.get(key);
        if (holds(key)) {
            int value = thing instanceof Map<?, ?> map ? Values.wordOf(map.get(key)) : Constants.UNSET;
            if (old == null || old.value != value) {
                Sent item = new Sent(old == null ? Values.wordOf(key) : old.key, value);
                sent.put(key, item);
                sentSize += old == null ? 1 : 0;
                Wire.send(Wire.about(Wire.PUT, number), item.key, item.value);
            }
        } else if (old != null) {
            sent.remove(key);
            sentSize--;
            Wire.send(Wire.about(Wire.DROP, number), old.key);
        }
    }

    private boolean isMap() {
        return thing instanceof Map;
    }

    private Collection<?> keys() {
        return thing instanceof Map<?, ?> map ? map.keySet() : (Set<?>) thing;
    }

    @SuppressWarnings("unchecked") // It is given only the keys that the program gives.
    private Map<Object, Sent> emptyLikeIt() {
        if (thing instanceof SortedMap<?, ?> map) {
            return new TreeMap<>((Comparator<Object>) map.comparator());
        }
        if (thing instanceof SortedSet<?> set) {
            return new TreeMap<>((Comparator<Object>) set.comparator());
        }
        return thing instanceof IdentityHashMap ? new IdentityHashMap<>() : new HashMap<>();
    }
}
