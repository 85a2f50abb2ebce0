#include "ui/widgets/appearance.h"

#include "ui/paint/stage_painter.h"
#include <QApplication>
#include <QFile>
#include <QSettings>
#include <QStyle>
#include <QWidget>

namespace gridstep {
namespace {

constexpr int UsualSize = 15;
constexpr int SmallestSize = 11;
constexpr int LargestSize = 27;

bool systemIsDark()
{
    // Asked once, before our own palette replaces the system's.
    static const bool isDark = QApplication::palette().window().color().lightness() < 128;
    return isDark;
}

} // namespace

Appearance::Appearance()
    : m_themeId(QSettings().value("theme", "system").toString()),
      m_textSize(
          std::clamp(QSettings().value("textSize", UsualSize).toInt(), SmallestSize, LargestSize))
{
    systemIsDark();
}

int Appearance::largestSize() const
{
    return std::clamp(std::min(m_room.width() / 48, m_room.height() / 34), UsualSize, LargestSize);
}

Style Appearance::style() const
{
    const Theme &theme = themeNamed(m_themeId == "system" && systemIsDark() ? "dark" : m_themeId);
    const double size = std::min(m_textSize, largestSize());
    if (!m_isPresenting) {
        return {&theme, size};
    }
    return styleForStage(theme,
                         QSizeF(m_room) * std::min(size / UsualSize, 1 + (size - UsualSize) / 30));
}

double Appearance::controlsSize() const
{
    // Controls grow less than what the class reads, so that they still fit a small projector.
    return m_isPresenting ? style().least
                          : std::round(std::min(0.95 * (style().em + UsualSize) / 2,
                                                std::max(m_room.width(), 900) / 64.0));
}

void Appearance::setRoom(QSize room)
{
    const std::pair before(style().em, controlsSize());
    m_room = room;
    if (before != std::pair(style().em, controlsSize())) {
        emit changed();
    }
}

void Appearance::applyTo(QWidget *window) const
{
    const Theme &theme = *style().theme;
    const QColor faint = theme[Role::Ghost].line;
    QPalette palette(theme.text, theme.card, theme.card, theme.border, theme.border, theme.text,
                     theme.onAccent, theme.card, theme.window);
    for (const auto &[role, colour] : {std::pair(QPalette::Highlight, theme.accent),
                                       {QPalette::HighlightedText, theme.onAccent},
                                       {QPalette::Link, theme.accent},
                                       {QPalette::PlaceholderText, theme.muted},
                                       {QPalette::AlternateBase, theme.window}}) {
        palette.setColor(role, colour);
    }
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, faint);
    }
    if (QApplication::style()->name() != "fusion") {
        QApplication::setStyle("fusion");
    }
    QApplication::setPalette(palette);
    if (const QFont font = Style{.em = controlsSize()}.sans(1, QFont::Medium);
        font != QApplication::font()) {
        QApplication::setFont(font);
    }
    QFile file(":/window.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto &[name, colour] : {std::pair("@window", theme.window),
                                       {"@card", theme.card},
                                       {"@border", theme.border},
                                       {"@text", theme.text},
                                       {"@muted", theme.muted},
                                       {"@accent", theme.accent},
                                       {"@onAccent", theme.onAccent},
                                       {"@wash", theme.accentWash},
                                       {"@error", theme.error},
                                       {"@good", theme[Role::Good].line},
                                       {"@faint", faint}}) {
        sheet.replace(name, colour.name());
    }
    window->setStyleSheet(sheet);
}

void Appearance::setThemeId(const QString &id)
{
    m_themeId = id;
    QSettings().setValue("theme", id);
    emit changed();
}

bool Appearance::changeTextSize(int notches)
{
    const int before = std::min(m_textSize, largestSize());
    m_textSize =
        notches == 0 ? UsualSize : std::clamp(before + 2 * notches, SmallestSize, largestSize());
    QSettings().setValue("textSize", m_textSize);
    emit changed();
    return m_textSize != before;
}

void Appearance::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    emit changed();
}

} // namespace gridstep
