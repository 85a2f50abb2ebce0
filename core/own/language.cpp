#include "core/own/language.h"

#include <QFileInfo>

namespace gridstep::own {

std::span<const Dialect *const> dialects()
{
    static const std::array all{&pythonDialect(), &javaDialect(), &cppDialect()};
    return all;
}

const Dialect *dialectOfName(const QString &name)
{
    const QString suffix = u'.' + QFileInfo(name).suffix().toLower();
    for (const Dialect *dialect : dialects()) {
        if (dialect->suffixes.contains(suffix)) {
            return dialect;
        }
    }
    return nullptr;
}

const Dialect &dialectOf(const Program &program)
{
    const Dialect *named = dialectOfName(program.name);
    if (named == nullptr || !named->recognises(program.text)) {
        for (const Dialect *dialect : dialects()) {
            if (dialect->recognises(program.text)) {
                return *dialect;
            }
        }
    }
    return named != nullptr ? *named : pythonDialect();
}

} // namespace gridstep::own
