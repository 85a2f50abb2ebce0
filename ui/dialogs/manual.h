#pragma once

class QString;
class QWidget;

namespace gridstep {

/// Opens the manual at a page, named as its file is without ".md".
void showManual(QWidget *window, const QString &page);

} // namespace gridstep
