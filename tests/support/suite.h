#pragma once

#include <QTest>

#include <functional>

namespace gridstep::test {

/// Makes a suite known to `main`, under its file's name less "_test.cpp".
bool addSuite(const char *file, QObject *(*make)()) noexcept;

} // namespace gridstep::test

#define GRIDSTEP_SUITE(Class)                                                                      \
    const bool isAdded =                                                                           \
        gridstep::test::addSuite(__FILE__, []() -> QObject * { return new (Class); });

/// Like QVERIFY, and shows the text that fell short.
#define VERIFY_SAYS(text, part)                                                                    \
    do {                                                                                           \
        const QString said = (text);                                                               \
        QVERIFY2(said.contains(part), qPrintable(u'"' + said + u'"'));                             \
    } while (false)
