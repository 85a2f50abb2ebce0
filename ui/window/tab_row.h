#pragma once

#include "core/kit/lesson.h"

#include <QFrame>

class QMenu;
class QPushButton;

namespace gridstep {

/// The one row of tabs, with the two ways into a class.
class TabRow : public QFrame
{
    Q_OBJECT

public:
    TabRow();

    /// Null for none, as under a slide of text.
    void showLesson(const Lesson *lesson);

signals:
    void lessonChosen(const gridstep::Lesson &lesson);
    /// The menu of all but so many lessons is about to be shown, and is to be filled.
    void moreWanted(QMenu &menu, int skipped);
    void lectureWanted();
    void presentingWanted();

private:
    QList<QPushButton *> m_tabs; ///< The last two are for all the other lessons, and for none.
    QPushButton *m_lecture = nullptr;
};

} // namespace gridstep
