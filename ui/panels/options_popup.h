#pragma once

#include "ui/board/brush_tool.h"
#include "ui/panels/option_field.h"

#include <QFrame>

class QComboBox;
class QFormLayout;

namespace gridstep {

/// All that can be set in a lesson, but for what is in its question.
class OptionsPopup : public QFrame
{
    Q_OBJECT

public:
    OptionsPopup(Document &document, BrushTool &tool, QWidget *parent);

    void showUnder(const QWidget &button);

signals:
    /// It has closed, and the keys should drive the run again.
    void done();

private:
    void addField(const Option &option);
    void addMaker();
    void addRule();
    void finish();
    void showScene();

    Document &m_document;
    QFormLayout *m_form;
    std::vector<OptionField> m_fields;
    QComboBox *m_language;
    QComboBox *m_third;
};

} // namespace gridstep
