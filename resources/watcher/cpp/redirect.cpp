// A contest program may send its output to a file, with `freopen("output.txt", "w", stdout)`. Nobody
// would see that file, so the output stays where it was. This is also linked to a plain run.

#include <cstdio>
#include <dlfcn.h>

extern "C" std::FILE *freopen(const char *name, const char *mode, std::FILE *stream)
{
    const auto reopen = reinterpret_cast<decltype(&freopen)>(dlsym(RTLD_NEXT, "freopen"));
    return stream == stdout || stream == stderr ? stream : reopen(name, mode, stream);
}
