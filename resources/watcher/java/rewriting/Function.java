package gridstep.rewriting;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A method, a constructor, an initializer or a lambda with a block. Or a file, for its statics. */
final class Function {
    final int number;
    final String name;
    final int line;
    final boolean isModule;
    final List<Variable> variables = new ArrayList<>();
    /** Those of the functions round it. */
    final Set<Variable> captured = new LinkedHashSet<>();
    int parameters;
    int firstSlot;
    /** Null if it has no object, or the object has nothing to show. */
    Variable self;

    /** The level is how many of its function's variables were in scope before it. */
    static final class Variable {
        final Function function;
        final String name;
        final int level;
        private final int index;

        private Variable(Function function, String name, int level) {
            this.function = function;
            this.name = name;
            this.level = level;
            index = function.variables.size();
        }

        int slot() {
            return function.firstSlot + index;
        }

        /** The arguments with which a frame is told of its value. */
        String arguments() {
            return slot() + ", " + level + ", " + name;
        }
    }

    Function(int number, String name, int line, boolean isModule) {
        this.number = number;
        this.name = name;
        this.line = line;
        this.isModule = isModule;
    }

    Variable add(String variableName, int level) {
        Variable variable = new Variable(this, variableName, level);
        variables.add(variable);
        return variable;
    }

    /** The names of what is added to it. They differ from those of any function round it. */
    String frame() {
        return "$frame" + number;
    }

    String result() {
        return "$result" + number;
    }

    Map<String, Object> outline() {
        List<String> names = new ArrayList<>();
        for (Variable variable : variables) {
            names.add(variable.name);
        }
        List<Integer> uses = new ArrayList<>();
        for (Variable variable : captured) {
            uses.add(variable.slot());
        }
        return Map.of("name", name, "line", line, "isModule", isModule, "variables", names,
                "parameters", parameters, "uses", uses);
    }
}
