#pragma once

#include "ui/document/document.h"
#include "ui/panels/option_field.h"
#include "ui/widgets/panel.h"

#include <QTextLayout>

namespace gridstep {

/// The lesson's question. Where that has a number to set, the number is a field.
class QuestionPanel : public Panel
{
    Q_OBJECT

public:
    QuestionPanel(const Appearance &appearance, Document &document);

signals:
    /// The user has finished with the field, and the keys should drive the run again.
    void done();

private:
    void paint(QPainter &painter) override;
    void resizeEvent(QResizeEvent *) override { layOut(); }
    void showScene();
    void layOut();

    Document &m_document;
    std::optional<OptionField> m_field;
    QTextLayout m_text;
};

} // namespace gridstep
