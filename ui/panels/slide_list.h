#pragma once

#include "ui/document/lecture.h"
#include "ui/widgets/appearance.h"

#include <QWidget>

class QAction;
class QListView;

namespace gridstep {

/// The lecture's slides with their thumbnails, and a button for each of some commands. A drag
/// reorders them.
class SlideList : public QWidget
{
    Q_OBJECT

public:
    SlideList(const Appearance &appearance, Lecture &lecture, const QList<QAction *> &commands);

signals:
    void chosen(int index);
    void noteWanted();

private:
    QListView *m_list;
};

} // namespace gridstep
