#include "ui/paint/listing.h"

#include "core/text/phrase.h"
#include "ui/paint/text.h"

namespace gridstep {
namespace {

constexpr double LoosePitch = 1.5;
constexpr double TightPitch = 1.3;
constexpr double LeastPitch = 1.2; ///< Once the type is as small as it may be.
constexpr double GutterEms = 2.4;
constexpr double AnswerEms = 2.2;

double emsAcross(const QStringList &lines)
{
    constexpr double CharacterEms = 0.61;
    constexpr qsizetype MostCharacters = 64; // A longer line is shrunk by itself.
    double widest = 1;
    for (const QString &line : lines) {
        const bool isTest =
            line.contains("if ") || line.contains("while ") || line.contains("for ");
        widest = std::max(widest, double(std::min(line.size(), MostCharacters)) * CharacterEms
                                      + (isTest ? AnswerEms : 0.4));
    }
    return widest + GutterEms;
}

/// The largest type in which the longest line fits.
double typeFor(const QStringList &lines, double width, const Style &style)
{
    return std::max(6.0, std::floor(std::min(style.em * 1.1, width / emsAcross(lines))));
}

} // namespace

QColor washOf(const CodePath &path, const Theme &theme)
{
    return path.isFault ? theme[Role::Bad].fill : theme.litLine;
}

void drawLitLine(QPainter &painter, const QRectF &rect, const QStringList &lines,
                 const CodePath &path, const Style &style)
{
    const CodePath::Line *lit = path.find(path.lit);
    if (lit == nullptr) {
        return;
    }
    painter.fillRect(rect, washOf(path, *style.theme));
    painter.fillRect(QRectF(rect.topLeft(), QSizeF(5, rect.height())),
                     (*style.theme)[Role::Frontier].afar);
    QRectF text = rect.adjusted(style.em * 0.7, 0, -style.em * 0.4, 0);
    if (lit->answer) {
        drawLine(painter, text, *lit->answer ? phrase("yes") : phrase("no"),
                 style.sans(1, QFont::Bold), style.theme->accent, Qt::AlignRight);
        text.adjust(0, 0, -style.em * 2.1, 0);
    }
    drawParagraph(painter, text, lines.value(lit->number - 1).trimmed(),
                  style.mono(1.15, QFont::Bold), style.theme->text, Qt::AlignVCenter);
}

ListingLayout::ListingLayout(QStringList lines, const QRectF &rect, const Style &style, int around)
    : m_lines(std::move(lines)), m_rect(rect), m_style(style)
{
    const double wanted = double(std::clamp<qsizetype>(m_lines.size(), 1, Pageful));
    m_style.em = std::min(typeFor(m_lines, rect.width(), style),
                          std::max(style.em * 0.9, rect.height() / wanted / TightPitch));
    m_style.em = std::floor(m_style.em);
    m_style.least = std::min(style.least, m_style.em);
    m_pitch = std::clamp(rect.height() / wanted, m_style.em * LeastPitch, m_style.em * LoosePitch);
    m_shown = std::clamp(int(rect.height() / m_pitch + 0.01), 0, int(m_lines.size()));
    m_first = std::clamp(around - 1 - m_shown / 2, 0, int(m_lines.size()) - m_shown);
}

double ListingLayout::naturalHeight(const QStringList &lines, double width, const Style &style)
{
    return double(std::min(lines.size(), Pageful)) * typeFor(lines, width, style) * LoosePitch;
}

QSizeF ListingLayout::sizeFor(const QStringList &lines, double type)
{
    return {std::ceil(emsAcross(lines) * type) + 1,
            std::ceil(double(lines.size()) * TightPitch * type) + 1};
}

int ListingLayout::lineAt(double y) const
{
    const int row = int(std::floor((y - m_rect.top()) / m_pitch));
    return row >= 0 && row < m_shown ? m_first + row + 1 : 0;
}

QRectF ListingLayout::rowOf(int line) const
{
    return {m_rect.left(), m_rect.top() + (line - m_first - 1) * m_pitch, m_rect.width(), m_pitch};
}

void ListingLayout::paint(QPainter &painter, const CodePath &path, const QSet<int> &breakpoints,
                          int chosen) const
{
    const int lit = path.lit;
    const double scrollBar = m_shown < m_lines.size() ? 3 : 0;
    const Theme &theme = *m_style.theme;
    const double em = m_style.em;
    for (int line = m_first + 1; line <= m_first + m_shown; ++line) {
        const QRectF row = rowOf(line);
        if (!isInClip(painter, row)) {
            continue;
        }
        const CodePath::Line *ran = path.find(line);
        if (ran != nullptr) {
            QColor wash = washOf(path, theme);
            wash.setAlphaF(line == lit ? 1 : 0.45F);
            painter.fillRect(row, wash);
        }
        if (ran != nullptr && ran->answer) {
            drawLine(painter,
                     {row.right() - AnswerEms * em, row.top(), (AnswerEms - 0.25) * em - scrollBar,
                      m_pitch},
                     *ran->answer ? phrase("yes") : phrase("no"), m_style.sans(0.85, QFont::Bold),
                     theme.accent, Qt::AlignRight);
        }
        if (line == lit) {
            painter.fillRect(QRectF(row.topLeft(), QSizeF(4, m_pitch)), theme[Role::Frontier].afar);
        }
        if (line == chosen) {
            drawRounded(painter, row.adjusted(1, 1, -1, -1), 3, {}, QPen(theme.accent, 1.5));
        }
        const QRectF number(row.left() + em * 0.45, row.center().y() - em * 0.65, em * 1.6,
                            em * 1.3);
        if (breakpoints.contains(line)) {
            drawRounded(painter, number, em * 0.65, theme[Role::Wrong].fill);
        }
        drawLine(painter, number, QString::number(line), m_style.mono(0.85),
                 breakpoints.contains(line) ? theme[Role::Wrong].ink : theme.muted,
                 Qt::AlignHCenter);

        // The indent is a distance, not spaces, which SVG viewers would run together.
        const QString &text = m_lines[line - 1];
        const QFont font = m_style.mono(1, line == lit ? QFont::Bold : QFont::Normal);
        const double indent =
            double(text.indexOf(text.trimmed())) * QFontMetricsF(font).horizontalAdvance(u' ');
        const double answer = ran != nullptr && ran->answer ? AnswerEms * em : 0;
        drawLine(painter, row.adjusted(GutterEms * em + indent, 0, -answer, 0), text.trimmed(),
                 font, theme.text);
    }
    if (m_shown < m_lines.size()) {
        const double share = m_rect.height() / double(m_lines.size());
        drawRounded(painter,
                    {m_rect.right() - scrollBar - 1, m_rect.top() + m_first * share, scrollBar,
                     m_shown * share},
                    1.5, theme.muted);
    }
}

} // namespace gridstep
