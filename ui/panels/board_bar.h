#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace gridstep {

/// Says which of a program's variables is the board, and lets the user pick another.
class BoardBar : public QWidget
{
    Q_OBJECT

public:
    explicit BoardBar(Document &document);

    void display(const Frame &frame);

private:
    Document &m_document;
    QComboBox *m_names;
    QLabel *m_about;
    QStringList m_listed;
};

} // namespace gridstep
