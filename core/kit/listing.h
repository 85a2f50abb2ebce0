#pragma once

#include "core/kit/options.h"
#include "core/trace/chunk.h"

#include <QJsonArray>
#include <QJsonObject>

// What a class reads of a method is part of a real program, which is a file beside the solver.
// Comments in it tie the two together:
//
//     # @show, # @hide   on lines of their own, enclose what the class sees
//     @pop               this line makes the step "pop", and "pop.goal" if no line has that tag
//     @push|better       it makes one of the two
//     @peek:no           the line is a test, and makes the step when it says no, not yes
//     !stuck             a run that cannot end is stopped here, with this step
//
// A step runs the lines on the shortest way from the last step's line to its own, so a line with
// no tag must leave no choice that the next step does not settle.

namespace gridstep {

enum class Language : std::uint8_t { Python, Java, Cpp };

inline constexpr std::array LanguageChoices{Choice{"python", "Python"}, Choice{"java", "Java"},
                                            Choice{"cpp", "C++"}};

/// The file of a listing, such as "maze/bfs", or nothing if it does not come in that language.
QString listingSource(const QString &name, Language language);

class Listing
{
public:
    struct Line
    {
        enum class Kind : std::uint8_t { Plain, If, ElseIf, Else, While, For, Function, End };

        int number = 0; ///< In the program, from 1.
        int depth = 0;
        Kind kind = Kind::Plain;
        QString head;         ///< A test, or the name of a function.
        QString statement;    ///< What it does, which may follow a test on the same line.
        QStringList names;    ///< All that it uses or sets.
        QStringList assigned; ///< Those that it sets.
    };

    /// Where a step is made.
    struct Mark
    {
        QStringList tags;
        int line = 0;               ///< Among those on show, from 1.
        std::optional<bool> answer; ///< What the line says then, if it is a test.
        bool isStop = false;
    };

    /// Each source is read only once.
    static std::shared_ptr<const Listing> of(const QString &source);
    /// One with no marks. It is all of its program, unless that is given.
    static std::shared_ptr<const Listing> plain(const QStringList &lines,
                                                const QStringList &program = {});

    /// The whole program less its tags, with these values for the constants at its top.
    QString program(const QJsonObject &constants = {}) const;
    /// The mark of the step with this tag, or -1.
    int markOf(const StepTag &tag) const;
    /// The functions on show that a line calls, by their lines from 0.
    std::vector<int> calledBy(const Line &line) const;

    QStringList texts; ///< The lines on show, with half their indent.
    std::vector<Line> lines;
    std::vector<Mark> marks;
    CodePaths paths;

private:
    void read(const QString &source);

    QStringList m_program;
};

/// The ways between a listing's marks.
CodePaths pathsIn(const Listing &listing);

/// A value that is a tuple in Python. An array is a list.
inline QJsonObject tupleOf(const QJsonArray &items)
{
    return {{"tuple", items}};
}

} // namespace gridstep
