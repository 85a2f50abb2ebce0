#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;

class QPushButton;

namespace gridstep {

/// The controls that go with the stage outside Present: the other methods, and the code.
class StageBar : public QWidget
{
    Q_OBJECT

public:
    explicit StageBar(Document &document);

    bool wantsPlot() const;

signals:
    void firstDifferenceWanted();
    void plotToggled();

private:
    void showScene();

    Document &m_document;
    QPushButton *m_plot;
    QComboBox *m_code;

    QList<QWidget *> m_forComparing;
};

} // namespace gridstep
