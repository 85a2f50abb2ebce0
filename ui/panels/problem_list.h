#pragma once

#include "ui/document/document.h"

#include <QListWidget>

namespace gridstep {

/// The problems of a maze's scenario file. Choosing one puts it on the grid.
class ProblemList : public QListWidget
{
    Q_OBJECT

public:
    explicit ProblemList(Document &document);

private:
    void showScenario();

    Document &m_document;
    QString m_scenario;
};

} // namespace gridstep
