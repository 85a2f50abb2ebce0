#pragma once

#include "ui/document/document.h"
#include "ui/widgets/appearance.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace gridstep {

/// The compass rules as text, judged as they are typed.
class RuleEditor : public QWidget
{
    Q_OBJECT

public:
    RuleEditor(const Appearance &appearance, Document &document);

    void light(const std::vector<TextSpan> &spans);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void judge();
    void showScene();
    void showMarks();

    const Appearance &m_appearance;
    Document &m_document;
    QPlainTextEdit *m_text;
    QLabel *m_cause;
    QTimer m_pause; ///< A pause in typing ends one step of undo.
    std::vector<TextSpan> m_lit;
    Failure m_failure;
    bool m_isShowing = false;
};

} // namespace gridstep
