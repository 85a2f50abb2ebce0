#include "ui/panels/rule_editor.h"

#include "core/catalog/registry.h"
#include "core/text/phrase.h"
#include "ui/widgets/controls.h"

#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTextBlock>

#include <utility>

namespace gridstep {
namespace {

/// Judging at every key would lag on more text than this.
constexpr qsizetype MostEdited = 200'000;

Error tooLongToEdit()
{
    return {phrase("The editor takes %1 characters. To use more rules, open them as a file, or "
                   "paste them on the grid.",
                   MostEdited)};
}

/// Refuses a paste that is too long before it is laid out, which alone would hold the window.
class BoundedEdit : public QPlainTextEdit
{
public:
    explicit BoundedEdit(Document &document) : m_document(document) {}

private:
    void insertFromMimeData(const QMimeData *source) override
    {
        const qsizetype kept = toPlainText().size() - textCursor().selectedText().size();
        if (kept + source->text().size() > MostEdited) {
            emit m_document.refused(tooLongToEdit());
        } else {
            QPlainTextEdit::insertFromMimeData(source);
        }
    }

    Document &m_document;
};

} // namespace

RuleEditor::RuleEditor(const Appearance &appearance, Document &document)
    : m_appearance(appearance),
      m_document(document),
      m_text(new BoundedEdit(document)),
      m_cause(newLabel({}, "error"))
{
    m_text->setAccessibleName(phrase("Rules"));
    m_text->setPlaceholderText(phrase("One rule a line, such as A NE B"));
    m_text->setUndoRedoEnabled(false);
    m_text->setTabChangesFocus(true);
    m_text->document()->setDocumentMargin(10);
    m_text->installEventFilter(this);
    m_cause->setWordWrap(true);
    setLayout(newColumn({m_text, m_cause}));
    m_pause.setSingleShot(true);
    m_pause.setInterval(800);

    const auto restyle = [this] {
        QFont font = m_appearance.style().mono(1.15);
        font.setStyleStrategy(QFont::PreferDefault); // Names in other scripts need their shaping.
        m_text->setFont(font);
        setFixedWidth(int(m_appearance.style().em * 13));
        showMarks();
    };
    connect(&appearance, &Appearance::changed, this, restyle);
    connect(&m_pause, &QTimer::timeout, this, [this] { m_document.session().finish(); });
    connect(m_text, &QPlainTextEdit::textChanged, this, &RuleEditor::judge);
    connect(&document, &Document::touched, this, &RuleEditor::showScene);
    restyle();
    showScene();
}

bool RuleEditor::eventFilter(QObject *, QEvent *event)
{
    return isForUndo(*event);
}

void RuleEditor::judge()
{
    if (m_isShowing) {
        return;
    }
    if (m_text->toPlainText().size() > MostEdited) {
        showScene();
        emit m_document.refused(tooLongToEdit());
        return;
    }
    m_document.typeInput({phrase("Rules"), m_text->toPlainText()});
    m_pause.start();
}

void RuleEditor::showScene()
{
    const QScopedValueRollback showing(m_isShowing, true);
    Scene scene = m_document.scene();
    const QString text = m_document.draft().value_or(scene.input.value_or(Input{}).text);
    const QString shown = text.size() > MostEdited ? text.left(MostEdited / 10) + u'…' : text;
    m_text->setReadOnly(text.size() > MostEdited);
    if (m_text->toPlainText() != shown) {
        m_text->setPlainText(shown);
        if (!m_text->isReadOnly()) {
            m_text->moveCursor(QTextCursor::End);
        }
    }
    m_failure.reset();
    if (m_document.draft()) {
        scene.input = Input{{}, text};
        if (const auto puzzles = prepareScene(scene); !puzzles) {
            m_failure = puzzles.error();
        }
    }
    showMarks();
}

void RuleEditor::light(const std::vector<TextSpan> &spans)
{
    if (std::exchange(m_lit, spans) != spans) {
        showMarks();
    }
}

void RuleEditor::showMarks()
{
    const Theme &theme = *m_appearance.style().theme;
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](const TextSpan &span, const QColor &fill, const QColor &ink) {
        const QTextBlock block = m_text->document()->findBlockByNumber(int(span.line) - 1);
        if (!block.isValid()) {
            return;
        }
        const auto positionOf = [&block](Count column) {
            return block.position() + int(std::clamp<Count>(column - 1, 0, block.length() - 1));
        };
        QTextEdit::ExtraSelection selection{QTextCursor(block), {}};
        selection.cursor.setPosition(positionOf(span.column));
        selection.cursor.setPosition(positionOf(span.column + span.length),
                                     QTextCursor::KeepAnchor);
        selection.format.setBackground(fill);
        selection.format.setForeground(ink);
        selection.format.setFontUnderline(true);
        marks << selection;
    };
    if (m_failure) {
        mark({std::int32_t(m_failure->line), std::int32_t(m_failure->column), MostEdited},
             theme[Role::Wrong].fill, theme[Role::Wrong].ink);
    }
    for (const TextSpan &span : m_failure ? std::vector<TextSpan>{} : m_lit) {
        mark(span, theme[Role::Frontier].fill, theme[Role::Frontier].ink);
    }
    m_text->setExtraSelections(marks);

    const QString tooLong = m_text->isReadOnly()
                                ? phrase("Too many rules to edit here; only the first are shown.")
                                : QString();
    m_cause->setText(m_failure ? phrase("Line %1: %2", m_failure->line, m_failure->cause)
                               : tooLong);
    m_cause->setVisible(!m_cause->text().isEmpty());
}

} // namespace gridstep
