#pragma once

#include "ui/widgets/panel.h"

class QLabel;
class QPushButton;

namespace gridstep {

/// The slide's note, with the buttons that take a student through a lecture.
class SlideBar : public Panel
{
    Q_OBJECT

public:
    explicit SlideBar(const Appearance &appearance);

    const QString &text() const { return m_text; }
    /// What is no note is said quietly.
    void display(const QString &number, const QString &text, bool isNote);
    QSize sizeHint() const override { return inEms(10, 2.6); }
    /// A view that the lecture's file holds besides its slides must never be out of mind.
    void offerOpening(bool offers, bool hasCode);

signals:
    void openingWanted();
    void backWanted();
    void nextWanted();
    void closeWanted();
    void listWanted();

private:
    void paint(QPainter &painter) override;

    QLabel *m_number;
    QPushButton *m_opening;
    QPushButton *m_list;
    QString m_text;
    bool m_isNote = false;
};

} // namespace gridstep
