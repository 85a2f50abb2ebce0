#pragma once

#include "core/kit/lesson.h"

#include <QWidget>

class QRadioButton;

namespace gridstep {

/// The ways in which a file could be read, to choose from. It is hidden if there is only one.
class DoubtList : public QWidget
{
    Q_OBJECT

public:
    /// Finds the doubts that a text has before any of them is settled.
    void setDoubts(const Lesson &lesson, Input input, Options options);
    /// Ticks the ways that these options pick.
    void display(const Options &options);
    /// The options, less all that settle a doubt that this one settles too.
    Options withoutRivalsOf(const QString &option, Options options) const;

signals:
    void chosen(const QString &option, const QString &value);

private:
    std::vector<Doubt> m_doubts;
    std::vector<std::pair<Doubt::Way, QRadioButton *>> m_buttons;
};

} // namespace gridstep
