#pragma once

#include "core/own/log.h"

namespace gridstep::own {

/// A variable, or an attribute of one, that is in view at a step.
struct Named
{
    QString name;
    Datum value;
    bool isNear = true; ///< It is the running call's, or one that the call can use.
    int slot = -1;      ///< Unless it is an attribute.

    bool isHeldBy(const Holder &holder) const
    {
        const qsizetype dot = name.size() - holder.attribute.size() - 1;
        return holder.slot >= 0
                   ? slot == holder.slot
                   : slot < 0 && dot >= 0 && name[dot] == u'.' && name.endsWith(holder.attribute);
    }
};

/// The running call's variables, then its closure's, those of the other functions that have a call,
/// and the globals. The attributes of the student's objects follow each.
std::vector<Named> variablesAt(const Snapshot &now);

/// How the program can name an object, such as `seen` or `grid[3]`, and the variable that is in.
std::pair<QString, QString> nameOf(const State &state, const std::vector<Named> &variables,
                                   int object);

/// The variables that a step has changed, each with a short text of its new value.
QJsonObject changesAt(const Snapshot &now);

/// The calls that have not returned, each with its arguments as they now are. The one whose
/// variables are on show is lit, by its depth.
Structure callsAt(const Snapshot &now, Count lookedAt);

/// The end of what has been printed.
QString outputAt(const State &state);

} // namespace gridstep::own
