#pragma once

#include "core/kit/lesson.h"

#include <QScrollArea>

namespace gridstep {

/// Each character of a grid, with its count and a list to choose its meaning from.
class AlphabetTable : public QScrollArea
{
    Q_OBJECT

public:
    AlphabetTable();

    void display(const Lesson &lesson, const Input &input);

    /// The options under which one symbol has this meaning, and the others keep theirs.
    Options optionsFor(Options options, std::size_t changed, int meaning) const;

signals:
    void chosen(std::size_t symbol, int meaning);

private:
    const Lesson *m_lesson = nullptr;
    std::vector<Symbol> m_symbols;
};

} // namespace gridstep
