package gridstep.running;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fields of a class's objects. They are read by reflection, which runs none of its code. */
final class Layout {
    private static final Map<Class<?>, Layout> ALL = new HashMap<>();

    final String name;
    final List<Field> fields = new ArrayList<>();

    private Layout(Class<?> type) {
        name = (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
        addFieldsOf(type);
    }

    static Layout of(Class<?> type) {
        Layout layout = ALL.get(type);
        if (layout == null) {
            layout = new Layout(type);
            ALL.put(type, layout);
        }
        return layout;
    }

    static boolean isStudents(Class<?> type) {
        return type.getClassLoader() != null && !type.isHidden();
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError unreadable) {
            return null;
        }
    }

    /** -1 if it has no such field. */
    int indexOf(String field) {
        int at = fields.size() - 1;
        while (at >= 0 && !fields.get(at).getName().equals(field)) {
            at--;
        }
        return at;
    }

    Object[] valuesIn(Object owner) {
        Object[] values = new Object[fields.size()];
        for (int at = 0; at < values.length; at++) {
            values[at] = read(fields.get(at), owner);
        }
        return values;
    }

    /** Of the library's classes, only the public fields count, such as those of a Point. */
    private void addFieldsOf(Class<?> type) {
        if (type.getSuperclass() != null) {
            addFieldsOf(type.getSuperclass());
        }
        for (Field field : type.getDeclaredFields()) {
            int modifiers = field.getModifiers();
            boolean isShown = isStudents(type) || Modifier.isPublic(modifiers);
            if (isShown && !Modifier.isStatic(modifiers) && !field.isSynthetic()
                    && field.trySetAccessible()) {
                fields.add(field);
            }
        }
    }
}
