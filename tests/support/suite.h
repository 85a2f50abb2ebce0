#pragma once

#include <QTest>

#include <functional>

namespace gridstep::test {

/// How many milliseconds to wait for what is sure to come, on any machine.
constexpr int Patience = 120'000;

/// Makes a suite known to `main`, under its file's name less "_test.cpp".
bool addSuite(const char *file, QObject *(*make)()) noexcept;

template <class Suite>
QObject *makeSuite()
{
    return new Suite;
}

} // namespace gridstep::test

#define GRIDSTEP_SUITE(Class)                                                                      \
    const bool isAdded##Class =                                                                    \
        gridstep::test::addSuite(__FILE__, gridstep::test::makeSuite<Class>);

/// The text in quotes if it lacks the part, and else nothing.
inline QString quotedIfLacking(const QString &text, const auto &part)
{
    return text.contains(part) ? QString() : u'"' + text + u'"';
}

/// Like QVERIFY, and shows the text that fell short.
#define VERIFY_SAYS(text, part)                                                                    \
    do {                                                                                           \
        const QString said = quotedIfLacking(text, part);                                          \
        QVERIFY2(said.isEmpty(), qPrintable(said));                                                \
    } while (false)
