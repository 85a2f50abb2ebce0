#pragma once

#include "core/frame/role.h"
#include "core/kit/options.h"
#include "core/lesson_files/statements.h"

// What a lesson's file says of itself. None of it is run for this.

namespace gridstep::lesson_files {

struct CellKind
{
    QChar character;
    QString name;
    Role role = Role::Ground;
};

struct Sample
{
    QString name;
    QString text;
    int line = 0; ///< Of its first row.
    bool hasLinePerRow = false;
};

struct Parameter
{
    QString name;
    OptionKind kind = OptionKind::Integer;
    QString usual; ///< As an option's text.
    QStringList choices;
    bool isText = false;
};

struct Function
{
    QString name;
    int line = 0;
    QString title;
    QString advice; ///< The rest of its docstring.
    bool isFlawed = false;
    std::vector<Parameter> options;
};

struct Declared
{
    Module module;
    QString title;
    QString question;
    QString answerName;
    QStringList hidden; ///< Variables that are not to be shown.
    std::vector<CellKind> cells;
    std::vector<Sample> examples;
    std::vector<Function> methods;

    bool generates() const { return module.find("generate") != nullptr; }
};

/// An error has the line that it is about.
Result<Declared> declaredIn(const QString &text);

} // namespace gridstep::lesson_files
