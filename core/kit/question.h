#pragma once

#include "core/frame/frame.h"
#include "core/text/phrase.h"

namespace gridstep {

/// A kind of question, which a teacher can pick.
struct Topic
{
    const char *id = "";
    const char *label = "";
    int usual = 2; ///< How many of them a short mix has.
};

/// What a class is asked before a step happens. It can be worked out from what is on show.
struct Question
{
    enum class Kind : std::uint8_t {
        OneCell, ///< Any of `cells` is right.
        Cells,   ///< All of `cells`, and no others.
        Rows,    ///< The rows of `cells`.
        Columns, ///< The columns of `cells`.
        Number,  ///< `value`.
        YesNo,   ///< `value` is "yes" or "no".
    };

    Kind kind = Kind::OneCell;
    QString prompt;
    QString reason;
    std::vector<Cell> cells;
    QString value;
    std::vector<Spot> spots; ///< What the question is about.
    bool isTelling = true;   ///< Worth a place in a short mix.
    /// Takes what would give the answer away out of the frame, where the usual is not enough.
    std::function<void(Frame &)> prepare;
    std::vector<Ray> proof; ///< Drawn with the answer.
                            /// A sentence for a cell that was picked wrongly.
    std::function<QString(Cell)> whyNot;

    Question tellingIf(bool condition) &&
    {
        isTelling = condition;
        return std::move(*this);
    }

    bool takesManyCells() const
    {
        return kind == Kind::Cells || kind == Kind::Rows || kind == Kind::Columns;
    }
    bool takesCells() const { return kind == Kind::OneCell || takesManyCells(); }
};

inline Question yesOrNo(const QString &prompt, bool answer, const QString &reason,
                        std::vector<Spot> spots = {})
{
    return {Question::Kind::YesNo, prompt, reason, {}, answer ? "yes" : "no", std::move(spots)};
}

/// The answer is given as plain digits.
inline Question howMany(const QString &prompt, const QString &answer, const QString &reason,
                        std::vector<Spot> spots = {})
{
    return {Question::Kind::Number, prompt, reason, {}, answer, std::move(spots)};
}

/// What the class said.
struct Reply
{
    std::vector<Cell> cells;
    QString value;
    bool isGiven = true; ///< False if the answer was only asked for.
};

/// Adds a clicked cell to a reply, or takes it back.
void toggle(Reply &reply, const Question &question, Cell cell);

bool isRight(const Reply &reply, const Question &question);

/// The cell, row or column that a click on this cell picks, as the rulers name it.
QString nameOfPick(Cell cell, const Question &question, const Axes &axes);

/// Shows that pick in a role.
void markPick(Picture &picture, const Question &question, Cell cell, Role role);

/// The verdict on a wrong reply, from the reply in words and its first wrong pick.
QString correction(const QString &said, std::optional<Cell> wrong, const Question &question,
                   const Axes &axes);

/// The verdict, with the class's answer beside the right one, and the reason.
QString feedback(const Reply &reply, const Question &question, const Axes &axes);

/// Puts the question and the reply so far in a frame, with the right answer once `isJudged`.
void showQuestion(Frame &frame, const Question &question, const Reply &reply, bool isJudged);

} // namespace gridstep
