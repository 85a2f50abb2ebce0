#include "ui/panels/transport.h"

#include "core/input/numbers.h"
#include "core/text/phrase.h"
#include "ui/paint/art.h"
#include "ui/paint/text.h"
#include "ui/panels/scrub_bar.h"
#include "ui/widgets/controls.h"

#include <QInputDialog>

namespace gridstep {
namespace {

/// Up to here each notch doubles the speed. The rest stretch to suit the length of the run.
constexpr int PlainNotches = 7;
constexpr int Notches = 11;

class RoundButton : public QAbstractButton
{
public:
    RoundButton(const Appearance &appearance, const QString &name,
                std::function<const char *()> art, bool isMain)
        : m_appearance(appearance), m_artName(std::move(art)), m_isMain(isMain)
    {
        setAccessibleName(name);
        setToolTip(name);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedSize(isMain ? QSize(42, 42) : QSize(36, 36));
    }

private:
    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = *m_appearance.style().theme;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor quiet = underMouse() ? theme.accentWash : theme[Role::Ground].fill;
        const bool isRinged = hasFocus() || theme.gridLine.isValid();
        drawRounded(painter, QRectF(rect()).adjusted(1, 1, -1, -1), width() / 2.0,
                    m_isMain ? theme.accent : quiet,
                    isRinged ? QPen(theme.text, hasFocus() ? 2 : 1) : QPen(Qt::NoPen));
        m_art.draw(painter, m_artName(), m_isMain ? theme.onAccent : theme.text, rect());
    }

    const Appearance &m_appearance;
    std::function<const char *()> m_artName;
    bool m_isMain;
    Art m_art;
};

} // namespace

Transport::Transport(const Appearance &appearance, Document &document)
    : m_player(document.player()),
      m_position(newLabel({}, "quiet")),
      m_cancel(newButton(phrase("Cancel"), "small")),
      m_speed(newChooser(phrase("Speed"))),
      m_scrubBar(new ScrubBar(appearance, document))
{
    const auto round = [&](const QString &name, const char *art, const auto &act) {
        auto *button = new RoundButton(appearance, name, [art] { return art; }, false);
        connect(button, &QAbstractButton::clicked, this, [this, act] {
            m_player.pause();
            act();
        });
        return button;
    };
    auto *play = new RoundButton(
        appearance, phrase("Play or pause"),
        [this] { return m_player.isPlaying() ? "pause" : "play"; }, true);
    connect(play, &QAbstractButton::clicked, this,
            [this] { m_player.isPlaying() ? m_player.pause() : m_player.play(); });
    connect(&m_player, &Player::playingChanged, play, [play] { play->update(); });

    m_position->setAlignment(Qt::AlignCenter);
    m_speed->addItems({phrase("Auto speed"), phrase("½ step a second"), phrase("1 step a second")});
    for (int notch = 3; notch <= PlainNotches; ++notch) {
        m_speed->addItem(phrase("%1 steps a second", Count(speedAt(notch))));
    }
    m_speed->addItems({phrase("Fast"), phrase("Faster"), phrase("Very fast"), phrase("Fastest")});
    m_speed->setToolTip(phrase("Auto suits the speed to the run. Keys: [ and ]"));
    setLayout(newRow({round(phrase("Step back"), "previous", [this] { m_player.step(-1); }), play,
                      round(phrase("Step forwards"), "next", [this] { m_player.step(1); }),
                      m_scrubBar, m_position, m_cancel, m_speed},
                     7));

    connect(m_cancel, &QPushButton::clicked, &m_player, &Player::cancel);
    connect(m_speed, &QComboBox::currentIndexChanged, this, &Transport::setSpeed);
    connect(&m_player, &Player::moved, this, &Transport::showPosition);
    // Queued, so that the label has its new font by then.
    connect(&appearance, &Appearance::changed, this, &Transport::showPosition,
            Qt::QueuedConnection);
    connect(&m_player, &Player::progressed, this, [this] {
        m_cancel->setVisible(m_player.isRunning() && m_player.stepsTaken() > 0);
        showPosition();
        setSpeed();
    });
    m_cancel->hide();
    showPosition();
}

void Transport::showPosition()
{
    const Timeline &timeline = m_player.timeline();
    const auto textFor = [&](Count position, int lines) {
        if (m_player.isRunning()) {
            return phrase("Working: %1 steps", m_player.stepsTaken());
        }
        return filled(timeline.laneCount() > 1 && timeline.programLane() < 0
                              && !timeline.lane(0).trace().isOfProgram()
                          ? phrase("Work %1 of %2")
                          : phrase("Step %1 of %2"),
                      grouped(position) + (lines > 0 ? u'.' + QString::number(lines) : QString()),
                      timeline.last());
    };
    m_position->setText(textFor(m_player.position(), m_player.linesAhead()));
    // As wide as it will ever need, so that the scrub bar holds still. With its height fixed too,
    // a new text does not have the whole window laid out again.
    m_position->setFixedSize(
        m_position->fontMetrics().horizontalAdvance(textFor(timeline.last(), 8).replace(u'1', u'0'))
            + 20,
        m_position->sizeHint().height());
}

double Transport::speedAt(int notch) const
{
    const double plain = Player::SlowestSpeed * (1 << (std::min(notch, PlainNotches) - 1));
    return notch <= PlainNotches
               ? plain
               : plain
                     * std::pow(m_player.fastestSpeed() / plain,
                                (notch - PlainNotches) / double(Notches - PlainNotches));
}

void Transport::setSpeed()
{
    const int notch = m_speed->currentIndex();
    m_player.setSpeed(notch == 0 ? std::nullopt : std::optional(speedAt(notch)));
}

void Transport::changeSpeed(int notches)
{
    int notch = m_speed->currentIndex();
    if (notch == 0) {
        // It starts from the one that is nearest to the speed that suits the run.
        for (notch = 1; notch < Notches
                        && speedAt(notch) * speedAt(notch + 1) < std::pow(m_player.speed(), 2);) {
            ++notch;
        }
    }
    m_speed->setCurrentIndex(std::clamp(notch + notches, 1, Notches));
}

void Transport::askForStep()
{
    m_player.pause();
    bool isGiven = false;
    const QString typed = QInputDialog::getText(
        this, phrase("Go to step"), phrase("Step, from 0 to %1:", m_player.timeline().last()),
        QLineEdit::Normal, QString::number(m_player.position()), &isGiven);
    if (const auto step = parseInteger(typed, 0, m_player.timeline().last()); isGiven && step) {
        m_player.seek(*step);
    } else if (isGiven) {
        tell(this, step.error().cause);
    }
}

} // namespace gridstep
