// Stands between a program and the files that it opens by name. This is also linked to a plain run.

#include "redirect.h"

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace gridstep {
namespace {

/// A program may have a global called `access`, which would take that function's place.
bool exists(const char *name)
{
    return faccessat(AT_FDCWD, name, F_OK, 0) == 0;
}

/// A file to be read that is not there, such as one in its author's own folders, is the input.
const char *pathToOpen(const char *name, const char *mode)
{
    const char *input = std::getenv("GRIDSTEP_INPUT");
    if (input == nullptr || name == nullptr || mode[0] != 'r' || exists(name)) {
        return name;
    }
    if (noteReplaced != nullptr) {
        noteReplaced(name);
    }
    return input;
}

template <class Function>
Function *inLibrary(const char *name)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, name));
}

} // namespace
} // namespace gridstep

/// The streams of C++ call this one.
extern "C" std::FILE *fopen64(const char *name, const char *mode)
{
    return gridstep::inLibrary<decltype(fopen64)>("fopen64")(gridstep::pathToOpen(name, mode),
                                                             mode);
}

extern "C" std::FILE *fopen(const char *name, const char *mode)
{
    return fopen64(name, mode);
}

/// A contest program may send its output to a file. Nobody would see that, so it stays where it
/// was.
extern "C" std::FILE *freopen(const char *name, const char *mode, std::FILE *stream)
{
    if (stream == stdout || stream == stderr) {
        return stream;
    }
    const auto reopen = gridstep::inLibrary<decltype(freopen)>("freopen");
    return reopen(gridstep::pathToOpen(name, mode), mode, stream);
}
