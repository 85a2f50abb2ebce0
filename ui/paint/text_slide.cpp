#include "ui/paint/text_slide.h"

#include "ui/paint/text.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>

namespace gridstep {

namespace {

struct Fragment
{
    int from = 0;
    int to = 0;
    QTextCharFormat format;
    int heading = 0; ///< The level of its block, or 0.
};

/// The last first, so that changing one moves none that is still to come.
std::vector<Fragment> fragmentsOf(const QTextDocument &document)
{
    std::vector<Fragment> all;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            all.push_back({fragment.position(), fragment.position() + fragment.length(),
                           fragment.charFormat(), block.blockFormat().headingLevel()});
        }
    }
    std::ranges::reverse(all);
    return all;
}

QTextCursor selecting(QTextDocument &document, const Fragment &fragment)
{
    QTextCursor cursor(&document);
    cursor.setPosition(fragment.from);
    cursor.setPosition(fragment.to, QTextCursor::KeepAnchor);
    return cursor;
}

void setType(QTextDocument &document, const Style &style)
{
    document.setDefaultFont(style.sans());
    document.setIndentWidth(style.em * 1.6);
    for (const Fragment &fragment : fragmentsOf(document)) {
        QTextCharFormat format = fragment.format;
        const double size = fragment.heading > 0 ? 1 + 0.9 / fragment.heading : 1;
        const QFont font = format.fontFixedPitch() ? style.mono(size) : style.sans(size);
        format.setFontFamilies(font.families());
        format.setFontStyleStrategy(font.styleStrategy());
        format.setProperty(QTextFormat::FontPixelSize, font.pixelSize());
        format.clearProperty(QTextFormat::FontPointSize);
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.setForeground(fragment.heading > 0 ? style.theme->accent : style.theme->text);
        selecting(document, fragment).setCharFormat(format);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
        format.setTopMargin(0);
        format.setBottomMargin(isCode ? 0 : style.em * 0.55);
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

std::unique_ptr<QTextDocument> documentOf(const QString &markdown)
{
    auto document = std::make_unique<QTextDocument>();
    document->setUndoRedoEnabled(false);
    document->setMarkdown(markdown,
                          QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                              | QTextDocument::MarkdownNoHTML);
    for (const Fragment &fragment : fragmentsOf(*document)) {
        if (fragment.format.isImageFormat()) {
            selecting(*document, fragment)
                .insertText(fragment.format.stringProperty(QTextFormat::ImageAltText),
                            QTextCharFormat());
        } else if (fragment.format.isAnchor()) {
            selecting(*document, fragment).setCharFormat({});
        } else if (fragment.format.hasProperty(QTextFormat::FontFamilies)) {
            // Only code has a font of its own, which an older Qt does not mark as fixed.
            QTextCharFormat code;
            code.setFontFixedPitch(true);
            selecting(*document, fragment).mergeCharFormat(code);
        }
    }
    return document;
}

void drawTextSlide(QPainter &painter, const QRectF &rect, const Slide &slide, const QString &number,
                   bool isAnswered, const Style &style)
{
    constexpr double SmallestType = 6;
    const Theme &theme = *style.theme;
    const double em = style.em;
    painter.fillRect(rect, theme.card);
    drawLine(painter, {rect.left(), rect.top() + em * 0.4, rect.width() - em * 0.65, em * 1.7},
             number, style.sans(), theme.muted, Qt::AlignRight);
    QRectF room = rect.adjusted(em * 4, em * 2.2, -em * 4, -em * 2);
    if (!slide.note.isEmpty()) {
        drawParagraph(painter, {room.topLeft(), QSizeF(room.width(), em * 5)}, slide.note,
                      style.sans(1.9, QFont::Bold), theme.text, Qt::AlignCenter);
        room.setTop(room.top() + em * 5.5);
    }
    if (!slide.answer.isEmpty()) {
        room.setBottom(room.bottom() - em * 6);
        drawParagraph(painter, {room.bottomLeft(), QSizeF(room.width(), em * 6)},
                      isAnswered ? slide.answer : QString(), style.sans(1.7, QFont::DemiBold),
                      theme.accent, Qt::AlignCenter);
    }
    const auto document = documentOf(slide.text.value_or(QString()));
    double type = std::round(em * 1.7);
    for (;; type = std::floor(type * 0.9)) {
        setType(*document, {&theme, type});
        document->setTextWidth(room.width());
        if (type <= SmallestType
            || (document->size().height() <= room.height()
                && document->size().width() <= room.width())) {
            break;
        }
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme.text);
    painter.save();
    painter.translate(room.center().x() - std::min(document->idealWidth(), room.width()) / 2,
                      std::max(room.top(), room.center().y() - document->size().height() / 2));
    document->documentLayout()->draw(&painter, context);
    painter.restore();
}

QString titleOf(const Slide &slide)
{
    const bool isNamedByText = slide.text && slide.note.isEmpty();
    return (isNamedByText ? documentOf(*slide.text)->begin().text() : slide.note)
        .left(200)
        .simplified();
}

} // namespace gridstep
