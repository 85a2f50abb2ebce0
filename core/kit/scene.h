#pragma once

#include "core/kit/options.h"

#include "core/input/sheet.h"
#include "core/kit/flips.h"

#include <QJsonObject>

#include <memory>

namespace gridstep {

/// What a lesson has read an input as. It never changes, so scenes, runs and threads share it.
struct Model
{
    virtual ~Model() = default;
};

/// Several ways to read one thing about a file, each with the option that picks it.
struct Doubt
{
    struct Way
    {
        QString option;
        QString value;
        QString says; ///< Follows "if".
    };

    std::vector<Way> ways;     ///< The reader took the first.
    bool isConvention = false; ///< The first is so usual that it breaks a tie, and never gives way.
    bool mayGiveWay = true;    ///< If the first makes no sense, another is taken unasked.
    Count line = 0;
};

/// A lesson's input, and what to call it. It is read once, and is a model from then on.
struct Input
{
    QString name;
    QString text; ///< As it came. Empty for a grid that was made or edited here.
    std::shared_ptr<const Model> model;
    Options implied;     ///< What the input itself sets, such as a start. The scene's options win.
    QString dialect;     ///< How it was written, where a lesson reads several ways.
    QStringList notices; ///< What the user should know of how it was read.
    QString aboutEnds;   ///< How it came by its start and its goal, if no character marks them.
    std::vector<Doubt> doubts; ///< What no option has settled.
    bool isJson = false;       ///< Then a line that an error names is a row.
    QString whyNoEnds;         ///< Why it implies no start or no goal, where it seems to have them.
    std::shared_ptr<const Sheet> unclear; ///< Kept only while a symbol has no meaning.
    std::vector<Symbol> symbols; ///< The characters of a grid, and what each was taken for.

    Options given;        ///< The scene's options when it was read.
    QStringList alsoRead; ///< Those of them that had a say, besides the options for reading.
    /// If this text would mean something else in a version-1 scene: the options for that.
    Options inVersion1;
    int storedIn = 0;   ///< The version of the scene that it came from.
    QJsonObject stored; ///< What that says of how it was read. See `stored_grid.h`.
    QString origin;     ///< If the text was made from a picture, a notice that says how.
    std::shared_ptr<const Input> inColours; ///< That picture with a character for each colour.

    /// Its scene stores no more than the text, which must be read as it was then, and with no
    /// doubt.
    bool isOfOldScene() const { return storedIn == 1 || storedIn == 2; }
    /// What is saved: the text as it came, or else the grid written out.
    QString asText() const;

    /// Whether both say the same, read or not.
    bool operator==(const Input &other) const;
};

/// A student's program. See `own::dialectOf` for its language.
struct Program
{
    /// The method that runs it, which every lesson has after its own.
    static constexpr const char *MethodId = "own";

    QString name;
    QString text;
    /// "xy" or "rc": which number of a pair comes first. Empty for the lesson's way.
    QString cells;

    // The rest is not saved.
    QString folder;               ///< Where its file is, with its modules and its data.
    bool mayRun = false;          ///< Whether the user has asked for this very text to be run.
    std::optional<Count> seconds; ///< In place of the usual limit.
    bool isUnconfined = false;    ///< The user has asked for it to have all their rights.
    /// For a class's program, in place of the folder: the student's files, by their paths. The name
    /// is then one of those.
    std::shared_ptr<const QMap<QString, QByteArray>> handedIn;
    std::shared_ptr<Flips> flips = std::make_shared<Flips>();

    bool operator==(const Program &other) const
    {
        return name == other.name && text == other.text && cells == other.cells;
    }
};

/// How a student's log is read.
struct LogForm
{
    QString kind;  ///< "set" or "path". Empty for cells in the order visited.
    QString cells; ///< See `Program::cells`.

    friend bool operator==(const LogForm &, const LogForm &) = default;
};

/// What the user set up. An edit makes a new scene, which starts a new run.
struct Scene
{
    static constexpr int MostMethods = 3;

    QString lesson;
    std::optional<Input> input;  ///< Unset where options alone say everything.
    Options options;             ///< Only those that were given.
    QStringList methods;         ///< None for the default, several to compare.
    std::optional<Input> visits; ///< A student's log, played in place of a method.
    std::optional<Program> code;
    LogForm log;

    bool runsCode() const { return methods.contains(Program::MethodId) && !visits; }
    /// Whether it has code to run that the user has yet to ask for.
    bool awaitsRun() const { return runsCode() && !(code && code->mayRun); }

    friend bool operator==(const Scene &, const Scene &) = default;
};

} // namespace gridstep
