#include "ui/panels/transport.h"

#include "core/input/numbers.h"
#include "core/text/phrase.h"
#include "ui/paint/art.h"
#include "ui/paint/text.h"
#include "ui/panels/scrub_bar.h"
#include "ui/widgets/controls.h"

#include <QInputDialog>
#include <QSlider>

namespace gridstep {
namespace {

/// Up to here each notch doubles the speed. The rest stretch to suit the length of the run.
constexpr int PlainNotches = 6;
constexpr int Notches = 14;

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
        setFixedSize(isMain ? QSize(46, 46) : QSize(38, 38));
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
      m_position(newButton({}, "tab")),
      m_cancel(newButton(phrase("Cancel"), "small")),
      m_level(newChooser(phrase("Step by"))),
      m_speed(new QSlider(Qt::Horizontal)),
      m_speedLabel(newLabel(phrase("Speed"), "quiet")),
      m_speedText(newButton({}, "tab")),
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

    m_position->setAccessibleName(phrase("Go to step"));
    m_position->setToolTip(phrase("Go to step"));
    m_level->addItems(
        {phrase("By line"), phrase("By step"), phrase("By cell"), phrase("By phase")});
    m_speed->setAccessibleName(phrase("Speed"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setRange(0, Notches);
    m_speed->setPageStep(1);
    m_speed->setValue(3);
    m_speed->setFixedWidth(96);
    m_speedText->setAccessibleName(phrase("Suit the speed to the run"));
    m_speedText->setToolTip(phrase("Steps a second. Click to let the speed suit the run."));
    m_speedText->setStyleSheet("padding: 6px 0");
    m_speedText->setFixedWidth(66);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(newRow({round(phrase("First step"), "first", [this] { m_player.seek(0); }),
                      round(phrase("Step back"), "previous", [this] { m_player.step(-1); }), play,
                      round(phrase("Step forwards"), "next", [this] { m_player.step(1); }),
                      round(phrase("Last step"), "last", [this] { m_player.seek(Player::End); }),
                      m_scrubBar, m_position, m_cancel, m_callButtons, m_level, m_speedLabel,
                      m_speed, m_speedText},
                     7));

    connect(m_position, &QPushButton::clicked, this, &Transport::askForStep);
    connect(m_cancel, &QPushButton::clicked, &m_player, &Player::cancel);
    connect(m_level, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_player.setLevel(Level(index)); });
    connect(m_speed, &QSlider::valueChanged, this, [this] { changeSpeed(0); });
    connect(m_speedText, &QPushButton::clicked, this, [this] {
        m_isAuto = true;
        showSpeed();
    });
    connect(&m_player, &Player::moved, this, &Transport::showPosition);
    // Queued, so that the button has its new font by then.
    connect(&appearance, &Appearance::changed, this, &Transport::showPosition,
            Qt::QueuedConnection);
    connect(&m_player, &Player::progressed, this, [this] {
        m_cancel->setVisible(m_player.isRunning());
        showPosition();
        makeRoom();
        showSpeed();
    });
    m_cancel->hide();
    showPosition();
    showSpeed();
}

QWidget *Transport::newCallButtons()
{
    const auto add = [this](const QString &text, const QString &purpose, void (Player::*move)(bool),
                            bool forwards) {
        QPushButton *button = newButton(text, "small");
        button->setAccessibleName(purpose);
        button->setToolTip(purpose);
        // Written with .*, this call is miscompiled by g++ 12 under its sanitizers.
        connect(button, &QPushButton::clicked, this,
                [this, move, forwards] { std::invoke(move, m_player, forwards); });
        return button;
    };
    auto *buttons = new QWidget;
    buttons->setLayout(
        newRow({add(phrase("‹ Out"), phrase("Step back to where this call began"), &Player::stepOut,
                    false),
                add(phrase("‹ Over"), phrase("Step back over a call"), &Player::stepOver, false),
                add(phrase("Over ›"), phrase("Step over a call"), &Player::stepOver, true),
                add(phrase("Out ›"), phrase("Step out of this call"), &Player::stepOut, true)},
               3));
    return buttons;
}

void Transport::showPosition()
{
    const Timeline &timeline = m_player.timeline();
    const auto textFor = [&](Count position, int lines) {
        if (m_player.isRunning()) {
            return phrase("Working: %1 steps", m_player.stepsTaken());
        }
        return filled(timeline.laneCount() > 1 && timeline.programLane() < 0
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
    if (m_isAuto && m_player.isPlaying()) {
        showSpeed();
    }
}

void Transport::makeRoom()
{
    // Where room is short these give way, as keys can do their work.
    int ems = (width() - m_position->width()) / fontInfo().pixelSize();
    const int forCalls = m_callButtons->sizeHint().width() / fontInfo().pixelSize();
    m_callButtons->setVisible(m_player.hasCalls() && ems - forCalls > 28);
    ems -= m_callButtons->isHidden() ? 0 : forCalls + 6;
    m_speedLabel->setVisible(ems > 50);
    m_speed->setVisible(ems > 45);
    m_level->setVisible(ems > 37);
}

double Transport::speedAt(int notch) const
{
    const double plain = Player::SlowestSpeed * (1 << std::min(notch, PlainNotches));
    return plain
           * std::pow(m_player.fastestSpeed() / plain,
                      std::max(0, notch - PlainNotches) / double(Notches - PlainNotches));
}

void Transport::showSpeed()
{
    const double speed = speedAt(m_speed->value());
    m_player.setSpeed(m_isAuto ? std::nullopt : std::optional(speed));
    if (m_isAuto) {
        int notch = 0;
        while (notch < Notches
               && speedAt(notch) * speedAt(notch + 1) < std::pow(m_player.speed(), 2)) {
            ++notch;
        }
        const QSignalBlocker quiet(m_speed);
        m_speed->setValue(notch);
        m_speedText->setText(phrase("Auto"));
    } else if (speed >= 1e6) {
        m_speedText->setText(phrase("%1M / s").arg(speed / 1e6, 0, 'f', 1));
    } else if (speed >= 1e3) {
        m_speedText->setText(phrase("%1k / s").arg(std::round(speed / 1e3)));
    } else {
        m_speedText->setText(phrase("%1 / s").arg(speed < 1 ? speed : std::round(speed)));
    }
}

void Transport::changeSpeed(int notches)
{
    m_isAuto = false;
    m_speed->setValue(m_speed->value() + notches);
    showSpeed();
}

void Transport::setLevel(Level level)
{
    m_level->setCurrentIndex(int(level));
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
