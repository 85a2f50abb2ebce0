#pragma once

#include "ui/document/document.h"
#include "ui/document/saving.h"
#include "ui/paint/listing.h"
#include "ui/widgets/card_panel.h"

class QPushButton;

namespace gridstep {

/// A method's listing, with the step's lines lit. A click on a line sets a breakpoint.
class CodePanel : public CardPanel
{
    Q_OBJECT

public:
    CodePanel(const Appearance &appearance, Document &document, Saving &saving);

    void setPuzzle(const Puzzle &puzzle);
    /// Shows only the lit line.
    void setOneLine(bool isOneLine);
    const CodePath &path() const { return m_path; }
    void light(const CodePath &path);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {100, std::min(110, sizeHint().height())}; }

protected:
    void paint(QPainter &painter) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    ListingLayout listing() const;
    void choose(int line);
    void toggleBreakpoint(int line);

    Player &m_player;

    QPushButton *m_change;
    QStringList m_lines;
    QString m_title;
    QString m_detail;
    bool m_isOneLine = false;
    CodePath m_path;
    int m_chosen = 1; ///< The line kept in view, and the keyboard's.
};

} // namespace gridstep
