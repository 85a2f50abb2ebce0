#include "ui/panels/given_panel.h"

#include "core/catalog/registry.h"
#include "core/own/any_program.h"
#include "core/own/sources.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridstep {
namespace {

/// A longer text is shown in part, and cannot be typed in.
constexpr qsizetype LongestTyped = 100'000;

} // namespace

GivenPanel::GivenPanel(const Appearance &appearance, Document &document)
    : m_appearance(appearance),
      m_document(document),
      m_title(newLabel({}, "quiet")),
      m_text(new QPlainTextEdit),
      m_calls(newButton(phrase("Functions"), "small"))
{
    m_text->setAccessibleName(phrase("Input or call"));
    m_text->setPlaceholderText(
        document.lesson().file != nullptr
            ? phrase("Type an input")
            : phrase("Type or drop what it reads, or a call: f([[1, 0], [0, 1]])"));
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    m_text->installEventFilter(this);
    m_calls->setToolTip(phrase("Calls one of the program's functions"));
    QBoxLayout *row = newRow({m_text}, 6);
    row->insertLayout(0, newColumn({m_title, m_calls, nullptr}, 2));
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    m_pause.setSingleShot(true);
    m_pause.setInterval(800);
    connect(&m_pause, &QTimer::timeout, this, [this] { m_document.session().finish(); });
    connect(m_text, &QPlainTextEdit::textChanged, this, &GivenPanel::take);
    connect(m_calls, &QPushButton::clicked, this, &GivenPanel::offerCalls);
    connect(&document, &Document::touched, this, &GivenPanel::showScene);
    connect(&appearance, &Appearance::changed, this, &GivenPanel::showScene);
    showScene();
}

bool GivenPanel::eventFilter(QObject *, QEvent *event)
{
    return isForUndo(*event);
}

void GivenPanel::take()
{
    // The problem knows the program as it was last run, and a call may be of a newer function.
    const auto puzzles = prepareScene(m_document.scene());
    if (const auto scene = puzzles
                               ? puzzles->front()->problem()->edit({.typed = m_text->toPlainText()})
                               : std::nullopt) {
        m_document.preview(*scene, phrase("typing"));
        m_pause.start();
    }
}

void GivenPanel::offerCalls()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &call : own::callsIn(m_document.code())) {
        menu->addAction(QString(call).replace(u'&', "&&"), this, [this, call] {
            // Its parameters are left selected, to be typed over.
            m_text->setPlainText(call);
            QTextCursor cursor = m_text->textCursor();
            cursor.setPosition(int(call.indexOf(u'(')) + 1);
            cursor.setPosition(int(call.size()) - 1, QTextCursor::KeepAnchor);
            m_text->setTextCursor(cursor);
            m_text->setFocus();
        });
    }
    menu->popup(m_calls->mapToGlobal(m_calls->rect().bottomLeft()));
}

void GivenPanel::showScene()
{
    const Scene scene = m_document.scene();
    const QString given = own::givenIn(scene);
    const bool isCall = scene.options.has(own::Call.id);
    if (const QString shown = given.left(LongestTyped); shown != m_text->toPlainText()) {
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(shown);
    }
    m_text->setReadOnly(given.size() > LongestTyped);
    m_text->setLineWrapMode(isCall ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    m_text->setFont(m_appearance.style().mono(0.87));
    m_text->setFixedHeight(m_text->fontMetrics().lineSpacing() * 4 + 12);
    m_title->setText(isCall ? phrase("Call") : phrase("Input"));
    m_calls->setVisible(m_document.lesson().file == nullptr
                        && !own::callsIn(m_document.code()).isEmpty());
}

} // namespace gridstep
