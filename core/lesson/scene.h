#pragma once

#include "core/lesson/options.h"

namespace gridstep {

/// A text, and what to call it.
struct Input
{
    QString name;
    QString text;

    friend bool operator==(const Input &, const Input &) = default;
};

/// What the user set up. An edit makes a new scene, which starts a new run.
struct Scene
{
    QString lesson;
    std::optional<Input> input;  ///< Unset where options alone say everything.
    Options options;             ///< Only those that were given.
    QStringList methods;         ///< None for the default, two to compare.
    std::optional<Input> visits; ///< A student's log, played in place of a method.

    friend bool operator==(const Scene &, const Scene &) = default;
};

} // namespace gridstep
