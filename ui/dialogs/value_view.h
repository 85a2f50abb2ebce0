#pragma once

#include "ui/widgets/appearance.h"

namespace gridstep {

/// Shows a long value of a program's, to be scrolled and copied.
void showValue(QWidget *parent, const Appearance &appearance, const QString &text);

} // namespace gridstep
