package gridstep.running;

import java.util.Arrays;
import java.util.Collection;

/** For an object of the program's own class. */
final class InstanceMirror extends Mirror {
    final Layout layout;

    InstanceMirror(Object instance, Layout layout) {
        super(instance);
        this.layout = layout;
    }

    @Override
    int size() {
        return layout.fields.size();
    }

    @Override
    int[] contents() {
        Object[] values = layout.valuesIn(thing);
        int[] words = new int[2 * values.length];
        for (int at = 0; at < values.length; at++) {
            words[2 * at] = nameAt(at);
            words[2 * at + 1] = Values.wordInside(values[at]);
        }
        sentSize = values.length;
        return words;
    }

    @Override
    Collection<?> parts() {
        return Arrays.asList(layout.valuesIn(thing));
    }

    @Override
    void sendFirst() {
        sendFirst(Shape.INSTANCE, layout.name);
    }

    @Override
    int wordAt(int index) {
        if (index < 0) {
            return Constants.UNSET;
        }
        return Values.wordOf(Layout.read(layout.fields.get(index), thing));
    }

    @Override
    void sendReplacement(int index, int word) {
        Wire.send(Wire.about(Wire.PUT, number), nameAt(index), word);
    }

    private int nameAt(int index) {
        return Constants.fieldName(layout.fields.get(index).getName());
    }
}
