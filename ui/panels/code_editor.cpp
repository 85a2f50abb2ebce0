#include "ui/panels/code_editor.h"

#include "core/input/limits.h"
#include "core/own/language.h"
#include "core/text/phrase.h"
#include "ui/paint/listing.h"
#include "ui/paint/text.h"
#include "ui/panels/code_colours.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace gridstep {
namespace {

constexpr int IndentWidth = 4;

QString indentOf(const QString &line)
{
    static const QRegularExpression spaces("^[ \t]*");
    return spaces.match(line).captured();
}

} // namespace

CodeEditor::CodeEditor(const Appearance &appearance)
    : m_appearance(appearance),
      m_colours(new CodeColours(appearance, document())),
      m_numbers(new QWidget(this)),
      m_finder(new QLineEdit(this))
{
    setAccessibleName(phrase("Your program"));
    setUndoRedoEnabled(false);
    setStyleSheet("QPlainTextEdit { border: none; border-radius: 0 }");
    setWording(own::dialectOf(Language::Python).wording);
    m_numbers->setAccessibleName(phrase("Line numbers"));
    m_numbers->setCursor(Qt::PointingHandCursor);
    m_numbers->setToolTip(phrase("Click a number to stop at that line"));
    m_numbers->installEventFilter(this);
    m_finder->setAccessibleName(phrase("Find"));
    m_finder->setPlaceholderText(phrase("Find"));
    m_finder->installEventFilter(this);
    m_finder->hide();
    connect(m_finder, &QLineEdit::textEdited, this, [this] { findNext(true); });
    connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
    connect(&appearance, &Appearance::changed, this, &CodeEditor::restyle);
    // Qt also says that the text has changed when only its colours have.
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (const QString text = code(); m_known && std::exchange(*m_known, text) != text) {
            emit typed(text);
        }
    });
    restyle();
}

void CodeEditor::restyle()
{
    const Style style = m_appearance.style();
    setFont(style.mono(width() < style.em * 46 ? 0.87 : 1));
    setTabStopDistance(advanceOf(QString(IndentWidth, u' '), font()));
    const int margin = int(style.em * 2.3);
    setViewportMargins(margin, 0, 0, 0);
    m_numbers->setGeometry(0, viewport()->y(), margin, height());
    m_finder->setGeometry(width() - int(style.em * 13), 2, int(style.em * 11.5), int(style.em * 2));
    showMarks();
}

void CodeEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    restyle();
}

QString CodeEditor::code() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeEditor::setCode(const QString &text)
{
    const QString old = code();
    if (text == old) {
        return;
    }
    const qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first
        - old.rbegin();
    const int top = verticalScrollBar()->value();
    m_known.reset();
    setPlainText(text);
    m_known = code();
    // Another program starts at its top, and a change to this one is brought into sight.
    if (2 * (head + tail) > std::min(old.size(), text.size())) {
        QTextCursor cursor(document());
        cursor.setPosition(int(std::min(text.size() - tail, m_known->size())));
        verticalScrollBar()->setValue(top);
        setTextCursor(cursor);
    }
}

void CodeEditor::setWording(const own::Wording &wording)
{
    if (std::exchange(m_wording, &wording) != &wording) {
        m_colours->setWording(wording);
    }
}

bool CodeEditor::event(QEvent *event)
{
    const auto *focus = dynamic_cast<QFocusEvent *>(event);
    if (focus != nullptr && focus->lostFocus() && !m_finder->hasFocus()
        && focus->reason() != Qt::PopupFocusReason
        && focus->reason() != Qt::ActiveWindowFocusReason) {
        emit left();
    }
    return !isForUndo(*event) && QPlainTextEdit::event(event);
}

void CodeEditor::askToFind()
{
    m_finder->setText(textCursor().hasSelection() ? textCursor().selectedText().left(100)
                                                  : m_finder->text());
    m_finder->show();
    m_finder->selectAll();
    m_finder->setFocus();
}

void CodeEditor::findNext(bool staysPut)
{
    const int from = staysPut ? textCursor().selectionStart() : textCursor().selectionEnd();
    QTextCursor found = document()->find(m_finder->text(), from);
    found = found.isNull() ? document()->find(m_finder->text()) : found;
    setLook(m_finder, "error", found.isNull() && !m_finder->text().isEmpty());
    if (!found.isNull()) {
        setTextCursor(found);
    }
}

void CodeEditor::insertFromMimeData(const QMimeData *source)
{
    const qsizetype kept = document()->characterCount() - textCursor().selectedText().size();
    if (kept + source->text().size() > limits::ProgramCharacters) {
        emit refused(phrase("A program can have %1 characters.", limits::ProgramCharacters));
    } else {
        QPlainTextEdit::insertFromMimeData(source);
    }
}

void CodeEditor::light(const CodePath &path)
{
    if (std::exchange(m_path, path) == path) {
        return;
    }
    showMarks();
    const QTextBlock lit = document()->findBlockByNumber(path.lit - 1);
    if (lit.isValid()
        && (lit < firstVisibleBlock() || rowOf(lit).bottom() > viewport()->height() - 4)) {
        verticalScrollBar()->setValue(lit.firstLineNumber()
                                      - viewport()->height() / fontMetrics().lineSpacing() / 2);
    }
}

void CodeEditor::showBreakpoints(const QSet<int> &lines)
{
    if (std::exchange(m_breakpoints, lines) != lines) {
        m_numbers->update();
    }
}

void CodeEditor::showMarks()
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const CodePath::Line &line : m_path.ran) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(line.number - 1)),
                                       {}};
        QColor wash = washOf(m_path, *m_appearance.style().theme);
        wash.setAlphaF(line.number == m_path.lit ? 1 : 0.45F);
        mark.format.setBackground(wash);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        // A line that is wrapped needs a mark on each of its rows.
        const QTextBlock block = mark.cursor.block();
        for (int row = 0;
             block.isValid()
             && row < std::max(1, blockBoundingRect(block).isEmpty() ? 1
                                                                     : block.layout()->lineCount());
             ++row) {
            mark.cursor.setPosition(block.position()
                                    + (row > 0 ? block.layout()->lineAt(row).textStart() + 1 : 0));
            marks << mark;
        }
    }
    if (const QTextBlock block = document()->findBlockByNumber(m_path.lit - 1);
        m_path.column > 0 && block.length() > 1) {
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        mark.cursor.setPosition(block.position() + std::min(m_path.column, block.length() - 1) - 1);
        mark.cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor);
        mark.format.setBackground((*m_appearance.style().theme)[Role::Wrong].fill);
        mark.format.setForeground((*m_appearance.style().theme)[Role::Wrong].ink);
        marks << mark;
    }
    setExtraSelections(marks);
    m_numbers->update();
}

QRect CodeEditor::rowOf(const QTextBlock &block) const
{
    return blockBoundingGeometry(block).translated(contentOffset()).toRect();
}

void CodeEditor::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    if (const CodePath::Line *lit = m_path.find(m_path.lit); lit != nullptr && lit->answer) {
        const Style style = m_appearance.style();
        const QRect row = rowOf(document()->findBlockByNumber(lit->number - 1));
        const int wraps = row.height() / fontMetrics().height() - 1;
        const QRectF rect(viewport()->width() - style.em * 2.4,
                          row.top() + wraps * fontMetrics().lineSpacing(), style.em * 2.4,
                          fontMetrics().height());
        QPainter painter(viewport());
        painter.fillRect(rect, style.theme->litLine);
        drawLine(painter, rect, *lit->answer ? phrase("yes") : phrase("no"),
                 style.sans(0.85, QFont::Bold), style.theme->accent, Qt::AlignHCenter);
    }
}

void CodeEditor::paintNumbers()
{
    const Style style = m_appearance.style();
    const Theme &theme = *style.theme;
    QPainter painter(m_numbers);
    painter.setRenderHint(QPainter::Antialiasing);
    for (QTextBlock block = firstVisibleBlock();
         block.isValid() && rowOf(block).top() < viewport()->height(); block = block.next()) {
        const int line = block.blockNumber() + 1;
        const QRectF row(0, rowOf(block).top(), m_numbers->width(), fontMetrics().height());
        if (line == m_path.lit) {
            painter.fillRect(row, washOf(m_path, theme));
            painter.fillRect(QRectF(0, row.top(), 4, row.height()),
                             theme[m_path.isFault ? Role::Wrong : Role::Frontier].afar);
        }
        const QRectF number = row.adjusted(5, 1, -2, -1);
        const bool stops = m_breakpoints.contains(line);
        if (stops) {
            drawRounded(painter, number, number.height() / 2, theme[Role::Wrong].fill);
        }
        drawLine(painter, number, QString::number(line), style.mono(0.8),
                 stops ? theme[Role::Wrong].ink : theme.muted, Qt::AlignHCenter);
        for (int more = 1; more < block.layout()->lineCount(); ++more) {
            drawLine(painter, number.translated(0, block.layout()->lineAt(more).y()), "…",
                     style.mono(0.8), theme.muted, Qt::AlignRight);
        }
    }
}

bool CodeEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (const auto *key = dynamic_cast<QKeyEvent *>(event);
        key != nullptr && watched == m_finder
        && (key->key() == Qt::Key_Escape || key->key() == Qt::Key_Return
            || key->key() == Qt::Key_Enter)) {
        if (event->type() == QEvent::KeyPress) {
            key->key() == Qt::Key_Escape ? setFocus() : findNext(false);
        }
        event->accept();
        return true;
    }
    if (watched == m_finder && event->type() == QEvent::FocusOut) {
        m_finder->hide();
    }
    if (watched == m_numbers && event->type() == QEvent::Paint) {
        paintNumbers();
        return true;
    }
    if (const auto *click = dynamic_cast<QMouseEvent *>(event);
        watched == m_numbers && event->type() == QEvent::MouseButtonPress) {
        emit numberClicked(cursorForPosition({0, int(click->position().y())}).blockNumber() + 1);
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

QString CodeEditor::indentUnit() const
{
    return code().contains("\n\t") ? "\t" : QString(IndentWidth, u' ');
}

void CodeEditor::breakLine()
{
    const QRegularExpression opens(
        QString(R"re(^((?!%1)[^"']|"(\\.|[^"\\])*"|'(\\.|[^'\\])*')*[%2]\s*(%1.*)?$)re")
            .arg(m_wording->comment, QChar(m_wording->opensBlock)));
    static const QRegularExpression ends(R"(^\s*(return|break|continue|pass|raise)\b(?!.*;$))");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    QString indent = indentOf(before);
    if (before.contains(opens)) {
        indent += indentUnit();
    } else if (before.contains(ends)) {
        indent.chop(indentUnit().size());
    }
    insertPlainText(u'\n' + indent);
}

QList<QTextBlock> CodeEditor::selectedLines() const
{
    const QTextCursor cursor = textCursor();
    const int last =
        document()->findBlock(cursor.selectionEnd() - int(cursor.hasSelection())).blockNumber();
    QList<QTextBlock> lines;
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        lines << block;
    }
    return lines;
}

void CodeEditor::commentLines()
{
    QList<QTextBlock> lines = selectedLines();
    lines.removeIf([](const QTextBlock &line) { return line.text().trimmed().isEmpty(); });
    const QString mark = m_wording->comment;
    qsizetype margin = limits::ProgramCharacters;
    bool areComments = true;
    for (const QTextBlock &line : std::as_const(lines)) {
        margin = std::min(margin, indentOf(line.text()).size());
        areComments = areComments && line.text().trimmed().startsWith(mark);
    }
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    for (const QTextBlock &line : std::as_const(lines)) {
        cursor.setPosition(line.position()
                           + int(areComments ? indentOf(line.text()).size() : margin));
        if (areComments) {
            cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                                int(mark.size())
                                    + int(line.text().trimmed().startsWith(mark + u' ')));
        }
        cursor.insertText(areComments ? QString() : mark + u' ');
    }
    cursor.endEditBlock();
}

void CodeEditor::shiftLines(bool inwards)
{
    const QString unit = indentUnit();
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    for (const QTextBlock &block : selectedLines()) {
        QTextCursor start(block);
        if (!inwards) {
            start.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                               int(std::min(unit.size(), indentOf(block.text()).size())));
        }
        start.insertText(inwards ? unit : QString());
    }
    cursor.endEditBlock();
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    const QTextCursor cursor = textCursor();
    const bool isInIndent = !cursor.hasSelection() && cursor.positionInBlock() > 0
                            && cursor.positionInBlock() == indentOf(cursor.block().text()).size();

    if (isReadOnly()) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    if (event->key() == Qt::Key_Slash && event->modifiers().testFlag(Qt::ControlModifier)) {
        commentLines();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        breakLine();
    } else if (event->key() == Qt::Key_Tab) {
        shiftLines(true);
    } else if (event->key() == Qt::Key_Backtab
               || (event->key() == Qt::Key_Backspace && isInIndent)) {
        shiftLines(false);
    } else {
        if (event->text() == "}" && isInIndent && m_wording->opensBlock == '{') {
            shiftLines(false);
        }
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace gridstep
