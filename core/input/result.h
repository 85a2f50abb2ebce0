#pragma once

#include "core/text/phrase.h"

#include <optional>
#include <variant>

namespace gridstep {

/// Why something was refused, and where. Lines and columns count from 1; 0 means none.
struct Error
{
    QString cause;
    Count line = 0;
    Count column = 0;
    QString source; ///< The file, or whatever else the text came from.

    /// This error, said of `name` unless it has a source already.
    Error in(const QString &name) const
    {
        return {cause, line, column, source.isEmpty() ? name : source};
    }

    /// "FILE:LINE:COLUMN: cause", with as much of the place as is known.
    QString text() const
    {
        QStringList place;
        if (!source.isEmpty()) {
            place << source;
        }
        if (line > 0) {
            place << QString::number(line) << QString::number(std::max<Count>(column, 1));
        }
        return place.isEmpty() ? cause : place.join(u':') + ": " + cause;
    }
};

/// What a function with nothing else to return says when it fails.
using Failure = std::optional<Error>;

/// A value, or the reason that there is none.
template <class T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

} // namespace gridstep
