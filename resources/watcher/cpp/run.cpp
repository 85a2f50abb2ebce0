// Begins the run before any of the program's own code, and ends it however the program ends.

#include "run.h"

#include "redirect.h"
#include "wire.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <exception>
#include <iostream>
#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

namespace gridstep {
namespace {

const char *lowestOfStack = nullptr;

std::string &fieldsOfEnd()
{
    static std::string &fields = *new std::string;
    return fields;
}

/// This may follow a crash, so it allocates nothing. `error` is JSON, if there is one.
void sendEnd(std::string_view error, std::string_view fields)
{
    isWatching = false;
    isInside = 1;
    flushOutput();
    sendOutput();
    std::array<char, 16> line{};
    std::snprintf(line.data(), line.size(), "%d", currentLine());
    wire::send({about(wire::Record::End)});
    wire::sendText({R"({"line":)", line.data(), error.empty() ? "" : R"(,"error":)", error, fields,
                    fieldsOfEnd(), "}"});
    wire::flush();
    wire::hangUp();
}

void endAtExit(int status, void *)
{
    sendEnd(status == 0 ? "" : inJson("exit status " + std::to_string(status)), {});
}

void endAtException()
{
    isWatching = false;
    const std::type_info *type = abi::__cxa_current_exception_type();
    if (type == nullptr) {
        fail("a call of std::terminate");
    }
    const char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    std::string error = std::string("uncaught exception ") + (name ? name : type->name());
    try {
        throw;
    } catch (const std::exception &exception) {
        fail(error + ": " + exception.what());
    } catch (...) {
        fail(error);
    }
}

const char *nameOfCrash(int signal, const void *address)
{
    constexpr std::ptrdiff_t Near = 1 << 16;
    switch (signal) {
    case SIGFPE:
        return R"("division by zero")";
    case SIGABRT:
        return R"("a call of abort")";
    case SIGILL:
    case SIGTRAP:
        return R"("an illegal instruction, as when a function ends without returning its value")";
    default:
        return std::abs(static_cast<const char *>(address) - lowestOfStack) < Near
                   ? R"("stack overflow: the calls went too deep")"
                   : R"("segmentation fault")";
    }
}

void endAtSignal(int signal, siginfo_t *details, void *)
{
    if (signal == SIGTERM && isInside != 0) {
        isAskedToStop = 1;
        return;
    }
    if (signal == SIGTERM) {
        stop();
    }
    sendEnd(nameOfCrash(signal, details->si_addr), {});
    _exit(0);
}

void catchSignals()
{
    static std::array<char, 1 << 17> room; // The program's own stack may be what has run out.
    const stack_t stack{room.data(), 0, room.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = endAtSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    for (const int signal : {SIGTERM, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
        sigaction(signal, &action, nullptr);
    }
}

/// A watched call takes several times the room of a plain one.
void widenStack()
{
    constexpr rlim_t Wanted = 100 << 20; // The system leaves at least 128 MB free below it.
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    if (outline() != nullptr) {
        limit.rlim_cur = std::min(Wanted, limit.rlim_max);
        setrlimit(RLIMIT_STACK, &limit);
    }
    lowestOfStack =
        static_cast<const char *>(__builtin_frame_address(0)) - std::min(limit.rlim_cur, Wanted);
}

void leaveChildUnwatched()
{
    isWatching = false;
    wire::hangUp();
    std::signal(SIGTERM, SIG_DFL);
}

[[gnu::constructor(101)]] void begin()
{
    static const std::ios_base::Init streams;
    wire::takeOverStandardError();
    widenStack();
    catchSignals();
    std::set_terminate(endAtException);
    on_exit(endAtExit, nullptr);
    pthread_atfork(nullptr, nullptr, leaveChildUnwatched);
    if (outline() == nullptr) {
        return;
    }
    // A reference that is left dangling, and never used again, must still be safe to look through.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    watchOutput();
    wire::send({about(wire::Record::Outline)});
    wire::sendText({outline()});
    isWatching = true;
}

} // namespace

[[gnu::weak]] const char *outline()
{
    return nullptr;
}

const char *stackEnd()
{
    return lowestOfStack;
}

void stop()
{
    sendEnd({}, {});
    _exit(0);
}

void fail(std::string_view error, std::string_view fields)
{
    constexpr Size LongestError = 300;
    isWatching = false;
    sendEnd(inJson(error.substr(0, LongestError)), fields);
    _exit(0);
}

void addToEnd(std::string_view name, std::string_view value)
{
    fieldsOfEnd().append(',' + inJson(name) + ':').append(value);
}

void noteReplaced(const char *name)
{
    const Inside inside;
    if (static bool isFirst = true; std::exchange(isFirst, false)) {
        addToEnd("replaced", '[' + inJson(name) + ']');
    }
}

bool asserted(bool holds, const char *claim)
{
    if (!holds) {
        fail(std::string("the assertion ") + claim + " is false");
    }
    return true;
}

std::string inJson(std::string_view text)
{
    std::string json = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || (letter >= 0 && letter < ' ')) {
            std::array<char, 8> escape{};
            std::snprintf(escape.data(), escape.size(), "\\u%04x", letter);
            json += escape.data();
        } else {
            json += letter;
        }
    }
    return json + '"';
}

} // namespace gridstep
