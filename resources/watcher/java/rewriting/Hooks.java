package gridstep.rewriting;

import gridstep.running.Change;

/** How the rewritten text spells its calls of the watcher. */
final class Hooks {
    static final String WATCH = "gridstep.running.Watch.";

    private Hooks() {
    }

    static String nameOf(Change change) {
        return "gridstep.running.Change." + change;
    }

    static String changing(String thing) {
        return WATCH + "changing(" + thing + ", " + nameOf(Change.ANY) + ", \"\")";
    }
}
