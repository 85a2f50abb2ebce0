#include "ui/panels/notice_bar.h"

#include "core/text/phrase.h"
#include "ui/paint/text.h"

#include <QFileInfo>
#include <QGuiApplication>

#include "ui/widgets/controls.h"
#include "ui/widgets/speech.h"
#include <utility>

namespace gridstep {

NoticeBar::NoticeBar(const Appearance &appearance, Document &document)
    : Panel(appearance, phrase("Notices")), m_document(document)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document, &Document::changed, this, [this] {
        m_isHeld = false;
        showNotices();
    });
    connect(&document, &Document::answerHiddenChanged, this, &NoticeBar::showNotices);
    connect(&document, &Document::informed, this, [this](const QString &news) { announce(news); });
    connect(&document, &Document::refused, this,
            [this](const Error &error) { announce(error.text(), true); });
    connect(&document.player(), &Player::progressed, this, &NoticeBar::showNotices);
    connect(&document.player(), &Player::failed, this,
            [this](const QString &cause) { announce(cause, true); });
    showNotices();
}

void NoticeBar::announce(const QString &text, bool isError)
{
    m_isHeld = true;
    display(text, isError);
    setAccessibleDescription(text);
    speak(*this, text);
}

void NoticeBar::display(const QString &text, bool isError)
{
    keep(m_isError, isError);
    keep(m_text, text);

    const double length = QFontMetricsF(look().sans(0.92)).horizontalAdvance(text.left(1000));
    const bool isTall = !text.isEmpty() && isVisible() && (m_isTall || length > width() * 1.2);
    if (QGuiApplication::mouseButtons() == Qt::NoButton
        && std::exchange(m_isTall, isTall) != isTall) {
        updateGeometry();
    }
}

void NoticeBar::setHint(const QString &hint)
{
    keep(m_hint, hint);
}

void NoticeBar::showNotices()
{
    const Scene &scene = m_document.scene();
    const std::optional<Input> &named = scene.visits ? scene.visits : scene.input;
    const QString summary = m_document.puzzle().setup().summary;
    keep(m_input, named ? phrase("%1: %2", QFileInfo(named->name).fileName(), summary) : summary);
    if (m_isHeld) {
        return;
    }

    QStringList notices;
    const Timeline &timeline = m_document.player().timeline();
    for (int lane = 0; lane < timeline.laneCount(); ++lane) {
        // What is said of a method, such as that it can miss the cheapest path, would tell the
        // class.
        const Puzzle &puzzle = *timeline.lane(lane).puzzle();
        notices << (m_document.isAnswerHidden() ? puzzle.setup().notices : puzzle.notices());
        if (const auto &outcome = timeline.lane(lane).outcome()) {
            if (!m_document.isAnswerHidden()) {
                notices << outcome->notices << outcome->details;
            }
            if (outcome->wasCutShort) {
                notices << phrase("Only the first %1 of %2 steps fit in memory; the answer is that "
                                  "of the whole run.",
                                  timeline.lane(lane).trace().size(), outcome->steps);
            }
        }
    }
    if (m_document.player().wasCancelled()) {
        notices << phrase("The run was stopped; the steps so far are kept.");
    }
    notices.removeDuplicates();
    display(withAdvice(notices.join("  "), phrase("Ctrl+R offers another reading")), false);
    setAccessibleDescription(m_input + ". " + m_text);
}

void NoticeBar::paint(QPainter &painter)
{
    const Style style = look();
    const Theme &theme = *style.theme;
    const QFont bold = style.sans(0.92, QFont::DemiBold);
    const double nameWidth =
        m_isError
            ? 0
            : std::min(QFontMetricsF(bold).horizontalAdvance(m_input) + style.em, width() * 0.45);
    if (!m_isError) {
        drawLine(painter, {4, 0, nameWidth - style.em + 1, double(height())}, m_input, bold,
                 theme.text, Qt::AlignLeft, 0.8);
    }
    const QRectF room = QRectF(rect()).adjusted(nameWidth + 1, 1, -1, -1);
    if (!m_text.isEmpty()) {
        drawRounded(painter, room, 7, m_isError ? theme.card : theme.litLine,
                    m_isError ? QPen(theme.error, 2) : QPen(Qt::NoPen));
    }
    const QColor ink = m_text.isEmpty() ? theme.muted : theme.text;
    drawParagraph(painter, room.adjusted(9, 0, -6, 0), m_text.isEmpty() ? m_hint : m_text,
                  m_isError ? bold : style.sans(0.92), m_isError ? theme.error : ink,
                  Qt::AlignVCenter);
}

} // namespace gridstep
