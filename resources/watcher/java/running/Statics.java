package gridstep.running;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The static fields that have been declared so far. Each is a variable, known by its slot. */
final class Statics extends Mirror {
    static final Statics ALL = new Statics();

    private final Map<Integer, Field> fields = new ConcurrentHashMap<>();
    private final Map<Integer, Integer> sent = new HashMap<>();

    private Statics() {
        super(null);
    }

    void declare(int slot, Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            fields.put(slot, field);
        } catch (NoSuchFieldException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    int sentWord(int slot) {
        return sent.getOrDefault(slot, Constants.UNSET);
    }

    @Override
    int size() {
        return 0;
    }

    @Override
    int[] contents() {
        return new int[0];
    }

    @Override
    Collection<?> parts() {
        List<Object> values = new ArrayList<>();
        for (Field field : fields.values()) {
            values.add(Layout.read(field, null));
        }
        return values;
    }

    /** A class whose initializer has failed will not be read, so it stays as it was last seen. */
    @Override
    int wordAt(int slot) {
        Field field = fields.get(slot);
        try {
            return field == null ? Constants.UNSET : Values.wordOf(field.get(null));
        } catch (IllegalAccessException | LinkageError unreadable) {
            return sentWord(slot);
        }
    }

    @Override
    void sendReplacement(int slot, int word) {
        sent.put(slot, word);
        Wire.send(Wire.about(Wire.SET, slot), word);
    }

    @Override
    void sendFirst() {
        sendAgain();
    }

    @Override
    void sendAgain() {
        for (int slot : fields.keySet()) {
            int word = wordAt(slot);
            if (word != sentWord(slot)) {
                sendReplacement(slot, word);
            }
        }
    }
}
