#pragma once

#include "ui/document/session.h"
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
    SlideList(const Appearance &appearance, Session &session, const QList<QAction *> &commands);

signals:
    void chosen(int index);
    void noteWanted();

private:
    QListView *m_list;
};

} // namespace gridstep
