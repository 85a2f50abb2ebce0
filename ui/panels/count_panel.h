#pragma once

#include "ui/document/document.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// The one number. It counts up during the run, and is the answer only at the end.
class CountPanel : public Panel
{
    Q_OBJECT

public:
    CountPanel(const Appearance &appearance, Document &document);

    void display(const Frame &frame);
    /// What it shows at the end of the run.
    Variable result() const;
    const Variable &shown() const { return m_shown; }
    QSize sizeHint() const override { return inEms(6.2, 4.8); }

private:
    void paint(QPainter &painter) override;
    void showCount();

    Document &m_document;
    Variable m_tally;
    Variable m_shown;
    Role m_role = Role::Current; ///< Says whether that is an answer, and a right one.
};

} // namespace gridstep
