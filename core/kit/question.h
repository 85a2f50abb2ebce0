#pragma once

#include "core/frame/frame.h"

namespace gridstep {

/// What a class is asked before a step happens.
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
    std::vector<Band> bands;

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
};

/// Adds a clicked cell to a reply, or takes it back.
void toggle(Reply &reply, const Question &question, Cell cell);

bool isRight(const Reply &reply, const Question &question);

/// The verdict, with the class's answer beside the right one, and the reason.
QString feedback(const Reply &reply, const Question &question, const Axes &axes);

/// Draws the question and the reply so far on the picture, with the right answer once `judged`.
void showQuestion(Picture &picture, const Question &question, const Reply &reply, bool judged);

/// Lists a structure's entries in an order that says nothing of which comes next.
void hideOrder(Structure &structure);

} // namespace gridstep
