#pragma once

#include "indexing.h"

#include <csignal>
#include <string>
#include <string_view>
#include <utility>

// What the parts of the watcher know of the run as a whole.
namespace gridstep {

/// Whether the program itself is running, on its first thread, with its steps wanted.
inline thread_local bool isWatching = false;
inline volatile std::sig_atomic_t isInside = 0;
inline volatile std::sig_atomic_t isAskedToStop = 0;

/// Ends the run at once, with the steps so far.
[[noreturn]] void stop();

/// While this lives the watcher is at work, and whatever that calls is not watched. It is false if
/// there is nothing to do, since the watcher was at work already, or this is another thread.
class Inside
{
public:
    Inside() : m_isOutermost(std::exchange(isWatching, false))
    {
        if (m_isOutermost) {
            isInside = 1;
        }
    }

    ~Inside()
    {
        if (m_isOutermost) {
            isInside = 0;
            isWatching = true;
            if (isAskedToStop != 0) {
                stop();
            }
        }
    }

    Inside(const Inside &) = delete;
    Inside &operator=(const Inside &) = delete;

    explicit operator bool() const { return m_isOutermost; }

private:
    bool m_isOutermost;
};

int currentLine();

// These are in marks.cpp.
void addMark(Value target, Change change);
void addItemMark(Value container, Size index);
/// The container that a key was last to be added to.
Value lastKeyed();

/// The lowest address that the stack may reach.
const char *stackEnd();

/// Ends the run as a failure, on the current line. `fields` are more of the last record's.
[[noreturn]] void fail(std::string_view error, std::string_view fields = {});
/// Adds to the last record. The value is JSON.
void addToEnd(std::string_view name, std::string_view value);
std::string inJson(std::string_view text);

// These are in output.cpp.
void watchOutput();
/// Sends what has been printed since it was last called.
void sendOutput();
void flushOutput();

} // namespace gridstep
