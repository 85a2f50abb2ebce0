#pragma once

#include "ui/document/document.h"

namespace gridstep {

/// Asks how many exercises to print and where, and writes them with their key beside them.
void askForWorksheet(QWidget *parent, Document &document);

} // namespace gridstep
