#include "ui/panels/code_panel.h"

#include "ui/paint/cards.h"
#include "ui/panels/code_actions.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>

#include <utility>

namespace gridstep {

CodePanel::CodePanel(const Appearance &appearance, Document &document, Saving &saving)
    : CardPanel(appearance, phrase("Code")),
      m_player(document.player()),
      m_change(newButton(phrase("Change this code"), "link"))
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(phrase(
        "Click a line to stop there. Right-click for the whole program, or another language."));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_change->setToolTip(phrase("Puts this program in the editor, on the same input (Ctrl+M)"));
    QBoxLayout *column = newColumn({nullptr}, 0);
    column->insertLayout(0, newRow({nullptr, m_change}, 0));
    column->setContentsMargins(0, 5, 6, 0);
    setLayout(column);

    connect(m_change, &QPushButton::clicked, this,
            [&] { changeCode(document, saving, document.puzzle()); });
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [&, this](QPoint place) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(phrase("Show the whole program"), this,
                        [&, this] { showWholeProgram(this, appearance, document.puzzle()); });
        menu->addSeparator();
        for (const Language language : {Language::Python, Language::Java, Language::Cpp}) {
            QAction *action = menu->addAction(LanguageChoices[int(language)].label, this,
                                              [&, language] { document.chooseLanguage(language); });
            action->setCheckable(true);
            action->setChecked(language == document.puzzle().language());
            action->setEnabled(document.puzzle().comesIn(language));
        }
        menu->popup(mapToGlobal(place));
    });
}

void CodePanel::setPuzzle(const Puzzle &puzzle)
{
    QStringList details;
    if (puzzle.method().isFlawed()) {
        details << phrase("flawed");
    }
    if (const Language chosen = Document::chosenLanguage();
        puzzle.comesIn(Language::Python) && !puzzle.comesIn(chosen)) {
        details << phrase("not in %1", QString(LanguageChoices[int(chosen)].label));
    }
    keep(m_detail, details.join(", "));
    keep(m_title, puzzle.comesIn(Language::Python)
                      ? QString(LanguageChoices[int(puzzle.language())].label)
                      : phrase("Code"));
    m_change->setVisible(puzzle.comesIn(Language::Python));
    if (std::exchange(m_lines, puzzle.listing().texts) != m_lines) {
        m_path = {}; // It was of the old lines.
        updateGeometry();
        update();
        choose(1);
    }
}

void CodePanel::setOneLine(bool isOneLine)
{
    keep(m_isOneLine, isOneLine);
    updateGeometry();
}

void CodePanel::light(const CodePath &path)
{
    if (m_isOneLine) {
        keep(m_path, path);
    } else if (m_path != path) {
        for (const CodePath &changed : {std::exchange(m_path, path), path}) {
            for (const CodePath::Line &line : changed.ran) {
                update(listing().rowOf(line.number).toAlignedRect());
            }
        }
        choose(path.lit);
    }
}

void CodePanel::choose(int line)
{
    const ListingLayout before = listing();
    update(before.rowOf(m_chosen).toAlignedRect());
    m_chosen = std::clamp(line, 1, int(m_lines.size()));
    setAccessibleDescription(
        phrase("Line %1: %2").arg(QString::number(m_chosen), m_lines[m_chosen - 1].trimmed()));
    const QRectF row = listing().rowOf(m_chosen);
    const bool hasScrolled = row != before.rowOf(m_chosen);
    update(hasScrolled ? rect() : row.toAlignedRect());
}

QSize CodePanel::sizeHint() const
{
    return {width(),
            int(cardOverhead(look())
                + (m_isOneLine ? look().em * 3
                               : ListingLayout::naturalHeight(m_lines, width() - 2, look())))
                + 1};
}

void CodePanel::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width()) {
        updateGeometry();
    }
}

ListingLayout CodePanel::listing() const
{
    return {m_lines, cardBody(rect(), look()), look(), m_chosen};
}

void CodePanel::paint(QPainter &painter)
{
    const QRectF body = paintCard(painter, m_title, m_detail);
    if (m_isOneLine) {
        drawLitLine(painter, body, m_lines, m_path, look());
        return;
    }
    listing().paint(painter, m_path, m_player.breakpoints(0), hasFocus() ? m_chosen : 0);
}

void CodePanel::toggleBreakpoint(int line)
{
    if (line > 0) {
        m_player.toggleBreakpoint(0, line);
    }
    update();
}

void CodePanel::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !m_isOneLine) {
        toggleBreakpoint(listing().lineAt(event->position().y()));
    }
}

void CodePanel::wheelEvent(QWheelEvent *event)
{
    choose(m_chosen - event->angleDelta().y() / 40);
}

void CodePanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        choose(m_chosen + (event->key() == Qt::Key_Up ? -1 : 1));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        toggleBreakpoint(m_chosen);
    } else {
        event->ignore();
    }
}

} // namespace gridstep
