#include "ui/dialogs/value_view.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPlainTextEdit>

namespace gridstep {

void showValue(QWidget *parent, const Appearance &appearance, const QString &text)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(text.section(" = ", 0, 0));
    auto *view = new QPlainTextEdit(text);
    view->setAccessibleName(phrase("Value"));
    view->setReadOnly(true);
    view->setFont(appearance.style().mono());
    dialog.setLayout(newColumn({view}));
    dialog.resize(640, 380);
    dialog.exec();
}

} // namespace gridstep
