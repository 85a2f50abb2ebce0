#pragma once

#include "ui/board/brush_tool.h"

#include <QWidget>

class QComboBox;

namespace gridstep {

/// The example, the method or those that are compared, and the way to all other options.
class OptionBar : public QWidget
{
    Q_OBJECT

public:
    OptionBar(Document &document, BrushTool &tool);

signals:
    void exampleChosen(const gridstep::Example &example);
    void firstDifferenceWanted();
    /// The user has finished with a field, and the keys should drive the run again.
    void done();

private:
    void showScene();

    Document &m_document;
    QComboBox *m_examples;
    QList<QWidget *> m_forComparing;
};

/// A list of the lesson's methods that shows and sets the one in a lane. Any lane but the first can
/// be left empty.
QComboBox *newMethodChooser(Document &document, int lane, const QString &name);

/// The example that the document's scene is, or -1.
int exampleIn(const Document &document);

} // namespace gridstep
