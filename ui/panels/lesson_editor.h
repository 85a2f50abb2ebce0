#pragma once

#include "core/input/result.h"
#include "ui/widgets/card_panel.h"

class QLabel;

namespace gridstep {

class CodeEditor;

/// The text of a lesson's file, beside the lesson.
class LessonEditor : public CardPanel
{
    Q_OBJECT

public:
    explicit LessonEditor(const Appearance &appearance);

    /// A mistake's line is lit. With none, the status is shown.
    void display(const QString &name, const QString &text, const Failure &mistake,
                 const QString &status);
    bool hasKeys() const;

signals:
    void typed(const QString &text);
    void refused(const QString &cause);
    void runWanted();
    void saveWanted();
    void helpWanted();
    void closeWanted();

private:
    void paint(QPainter &painter) override { paintCard(painter); }

    CodeEditor *m_editor;
    QLabel *m_name;
    QLabel *m_status;
};

} // namespace gridstep
