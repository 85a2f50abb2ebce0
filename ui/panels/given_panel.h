#pragma once

#include "ui/document/document.h"
#include "ui/widgets/appearance.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace gridstep {

/// What a program with no lesson is given: any text, or a call of one of its functions.
class GivenPanel : public QWidget
{
    Q_OBJECT

public:
    GivenPanel(const Appearance &appearance, Document &document);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showScene();
    void offerCalls();
    void take();

    const Appearance &m_appearance;
    Document &m_document;
    QLabel *m_title;
    QPlainTextEdit *m_text;
    QPushButton *m_calls;
    QTimer m_pause; ///< A pause in typing ends one step of undo.
};

} // namespace gridstep
