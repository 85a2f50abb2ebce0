package gridstep.running;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A call of one of the program's methods, as an online judge would make it. */
final class Call {
    private final String name;
    private final List<?> arguments;

    /** The call cannot be made, and this says why. */
    static final class Refused extends Exception {
        private static final long serialVersionUID = 1;

        Refused(String why) {
            super(why);
        }
    }

    /** The text has the method's name, and then the list of arguments, a value a line. */
    Call(String text) {
        Iterator<String> lines = List.of(text.split("\n")).iterator();
        name = lines.next();
        arguments = (List<?>) Arguments.read(lines);
    }

    /** A method that is not static gets a new object. */
    static Object invoke(Method method, Object[] given)
            throws ReflectiveOperationException, Refused {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        Object owner = isStatic ? null : newObjectOf(method.getDeclaringClass());
        method.setAccessible(true);
        return method.invoke(owner, given);
    }

    /** Returns the fields of the last record. */
    Map<String, Object> make(Plan plan, ClassLoader loader)
            throws ReflectiveOperationException, Refused {
        Refused refusal = null;
        for (Method method : candidates(plan, loader)) {
            try {
                return resultOf(method, argumentsFor(method));
            } catch (Refused misfit) {
                refusal = refusal == null ? misfit : refusal;
            }
        }
        throw refusal;
    }

    /** A method that returns nothing is judged by what it has made of its first argument. */
    private static Map<String, Object> resultOf(Method method, Object[] given)
            throws ReflectiveOperationException, Refused {
        Object result = invoke(method, given);
        if (method.getReturnType() != void.class) {
            return Results.fieldsFor(result);
        }
        boolean isInPlace = given.length > 0 && Results.itemsOf(given[0]) != null;
        return isInPlace ? Results.fieldsFor(given[0]) : Map.of();
    }

    /** One of an inner class needs one of the class round it. */
    private static Object newObjectOf(Class<?> type) throws ReflectiveOperationException, Refused {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        if (isInner) {
            Class<?> outer = type.getEnclosingClass();
            return constructorOf(type, outer).newInstance(newObjectOf(outer));
        }
        return constructorOf(type).newInstance();
    }

    private static Constructor<?> constructorOf(Class<?> type, Class<?>... unwritten)
            throws Refused {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(unwritten);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException needsArguments) {
            throw new Refused(type.getSimpleName() + " has no constructor without parameters");
        }
    }

    /** Those of its name. The ones that take as many arguments come first. */
    private List<Method> candidates(Plan plan, ClassLoader loader)
            throws ClassNotFoundException, Refused {
        List<Method> fitting = new ArrayList<>();
        List<Method> others = new ArrayList<>();
        Set<String> names = new TreeSet<>();
        for (String type : plan.get(Plan.CLASSES).split(" ")) {
            Method[] methods = type.isEmpty() ? new Method[0]
                                              : loader.loadClass(type).getDeclaredMethods();
            for (Method method : methods) {
                if (!method.isSynthetic()) {
                    names.add(method.getName());
                }
                if (method.getName().equals(name)) {
                    (method.getParameterCount() == arguments.size() ? fitting : others).add(method);
                }
            }
        }
        fitting.addAll(others);
        if (fitting.isEmpty()) {
            String known = names.isEmpty() ? "none" : String.join(", ", names);
            throw new Refused("it has no method " + name + "; it has " + known);
        }
        return fitting;
    }

    private Object[] argumentsFor(Method method) throws Refused {
        Type[] types = method.getGenericParameterTypes();
        if (types.length != arguments.size()) {
            String wanted = types.length == 1 ? "1 argument" : types.length + " arguments";
            throw new Refused(name + " takes " + wanted + ", and the call has " + arguments.size());
        }
        Object[] given = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            try {
                given[at] = Arguments.convert(arguments.get(at), types[at]);
            } catch (IllegalArgumentException | ArithmeticException misfit) {
                String type = types[at].getTypeName().replaceAll("\\w+[.$]", "");
                throw new Refused(
                        "argument " + (at + 1) + " of " + name + " does not fit its type, " + type);
            }
        }
        return given;
    }
}
