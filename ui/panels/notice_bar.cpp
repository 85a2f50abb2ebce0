#include "ui/panels/notice_bar.h"

#include "core/text/phrase.h"
#include "ui/paint/text.h"
#include "ui/panels/option_bar.h"

#include <QFileInfo>
#include <QGuiApplication>

#include "ui/widgets/controls.h"
#include "ui/widgets/speech.h"
#include <utility>

namespace gridstep {

NoticeBar::NoticeBar(const Appearance &appearance, Document &document)
    : Panel(appearance, phrase("Notices")), m_document(document)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    qApp->installEventFilter(this);
    connect(&document, &Document::changed, this, [this] {
        m_isHeld = false;
        showNotices();
    });
    connect(&document, &Document::answerHiddenChanged, this, &NoticeBar::dropIfOld);
    connect(&document, &Document::touched, this, &NoticeBar::dropIfOld);
    connect(&document.player(), &Player::moved, this, &NoticeBar::dropIfOld);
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
    m_isOld = false;
    display(text, isError);
    setAccessibleDescription(text);
    speak(*this, text);
    emit announced(text);
}

bool NoticeBar::eventFilter(QObject *, QEvent *event)
{
    m_isOld = m_isOld || event->type() == QEvent::ShortcutOverride
              || event->type() == QEvent::MouseButtonPress;
    return false;
}

void NoticeBar::dropIfOld()
{
    m_isHeld = m_isHeld && !m_isOld;
    showNotices();
}

void NoticeBar::display(const QString &text, bool isError)
{
    const QString quiet = text.isEmpty() ? quietText() : QString();
    if (m_text != text || m_quiet != quiet) {
        updateGeometry();
    }
    keep(m_isError, isError);
    keep(m_text, text);
    keep(m_quiet, quiet);
}

QString NoticeBar::quietText() const
{
    // Once the run is under way, the sentence needs no company.
    const Player &player = m_document.player();
    if ((player.position() > 0 || player.linesAhead() > 0) && !player.isAtEnd()) {
        return {};
    }
    const Scene &scene = m_document.puzzle().scene();
    const std::optional<Input> &named = scene.visits ? scene.visits : scene.input;
    const bool isOwn =
        named && (scene.visits || (exampleIn(m_document) < 0 && !named->text.isEmpty()));
    return isOwn && !m_document.puzzle().setup().summary.isEmpty()
               ? phrase("%1: %2. %3", QFileInfo(named->name).fileName(),
                        m_document.puzzle().setup().summary, m_hint)
               : m_hint;
}

void NoticeBar::setHint(const QString &hint)
{
    m_hint = hint;
    display(m_text, m_isError);
}

void NoticeBar::setHoldsRoom(bool holds)
{
    m_holdsRoom = holds;
    updateGeometry();
}

QFont NoticeBar::type() const
{
    return look().sans(0.92, m_isError ? QFont::DemiBold : QFont::Normal);
}

QSize NoticeBar::sizeHint() const
{
    const double em = look().em;
    const QString text = m_text + m_quiet;
    const double wanted = text.isEmpty()
                              ? 0
                              : std::min(paragraphHeight(text.left(1000), type(),
                                                         width() - (m_text.isEmpty() ? 0 : em))
                                             + em / 2,
                                         em * 6);
    return {int(em * 10), int(m_holdsRoom ? em * 3 : wanted)};
}

void NoticeBar::showNotices()
{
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
            if (const Failure &failure = outcome->failure) {
                display(failure->text(), true);
                setAccessibleDescription(m_text);
                return;
            }
            // These tell of the answer. They come sooner only for a user who has just asked.
            if (!m_document.isAnswerHidden()
                && (m_document.player().isAtEnd() || m_document.isSameRun())) {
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
    setAccessibleDescription(m_text + m_quiet);
}

void NoticeBar::paint(QPainter &painter)
{
    const Style style = look();
    const Theme &theme = *style.theme;
    if (m_text.isEmpty()) {
        drawParagraph(painter, rect(), m_quiet, type(), theme.muted, Qt::AlignVCenter);
        return;
    }
    drawRounded(painter, QRectF(rect()).adjusted(1, 1, -1, -1), 7,
                m_isError ? theme.card : theme.litLine,
                m_isError ? QPen(theme.error, 2) : QPen(Qt::NoPen));
    drawParagraph(painter, QRectF(rect()).adjusted(style.em / 2, 1, -style.em / 2, -1), m_text,
                  type(), m_isError ? theme.error : theme.text, Qt::AlignVCenter);
}

} // namespace gridstep
