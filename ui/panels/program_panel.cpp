#include "ui/panels/program_panel.h"

#include "core/input/files.h"
#include "core/own/any_program.h"
#include "core/own/language.h"
#include "core/own/own_code.h"
#include "ui/panels/code_actions.h"
#include "ui/panels/code_editor.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace gridstep {

ProgramPanel::ProgramPanel(const Appearance &appearance, Document &document, Saving &saving)
    : CardPanel(appearance, phrase("Program")),
      m_document(document),
      m_saving(saving),
      m_editor(new CodeEditor(appearance)),
      m_module(new CodeEditor(appearance)),
      m_run(newButton(phrase("Run"), "small")),
      m_name(newLabel({}, "quiet")),
      m_verdict(newLabel())
{
    QPushButton *more = newButton(phrase("Code…"), "small");
    QPushButton *test = newButton(phrase("Test"), "small");
    test->setToolTip(phrase(
        "Runs the program on many inputs, and finds the smallest that it fails on (Ctrl+T)"));
    connect(test, &QPushButton::clicked, this, &ProgramPanel::testWanted);
    more->setToolTip(phrase("The starter, the methods' code, and files"));
    m_run->setProperty("primary", true);
    m_run->setToolTip(phrase("Runs the program on this input (F9)"));
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_verdict->setAccessibleName(phrase("Verdict"));
    m_verdict->setWordWrap(true);
    m_verdict->setContentsMargins(10, 0, 10, 0);
    QBoxLayout *heading = newRow({m_name, more, test, m_run}, 5);
    heading->setContentsMargins(10, 0, 6, 0);
    heading->setStretchFactor(m_name, 1);
    QBoxLayout *column = newColumn({m_editor, m_module, m_verdict}, 3);
    column->insertLayout(0, heading);
    column->setStretchFactor(m_editor, 1);
    column->setStretchFactor(m_module, 1);
    column->setContentsMargins(1, 5, 1, 6);
    setLayout(column);
    test->setVisible(&document.lesson() != &own::noLesson());
    m_module->setAccessibleName(phrase("A module of your program"));
    m_module->setReadOnly(true);
    m_module->hide();

    m_pause.setSingleShot(true);
    m_pause.setInterval(800);
    connect(&m_pause, &QTimer::timeout, this, [this] { m_document.session().finish(); });
    connect(m_editor, &CodeEditor::typed, this, [this](const QString &text) {
        m_document.typeCode(text);
        m_pause.start();
        setTyping(true);
    });
    connect(m_editor, &CodeEditor::left, this, [this] { setTyping(false); });
    for (const CodeEditor *editor : {m_editor, m_module}) {
        connect(editor, &CodeEditor::numberClicked, this, [this](int line) {
            m_document.player().toggleBreakpoint(0, m_linesBefore + line);
            emit done();
        });
    }
    connect(&document, &Document::changed, this, [this] {
        m_sources = own::sourcesOf(m_document.puzzle().scene().code.value_or(Program{}));
    });
    connect(m_editor, &CodeEditor::refused, this,
            [this](const QString &cause) { emit m_document.refused({cause}); });
    connect(m_run, &QPushButton::clicked, this, [this] {
        if (canStop()) {
            m_document.player().cancel();
        } else if (agreesToRun(this, m_document)) {
            m_document.runCode();
        }
        emit done();
    });
    connect(more, &QPushButton::clicked, this, [this, more] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu);
        menu->popup(
            more->mapToGlobal(more->rect().bottomRight() - QPoint(menu->sizeHint().width(), 0)));
    });
    connect(&document, &Document::touched, this, &ProgramPanel::showScene);
    connect(&document, &Document::answerHiddenChanged, this, &ProgramPanel::showVerdict);
    connect(&document.player(), &Player::progressed, this, &ProgramPanel::showVerdict);
    showScene();
}

void ProgramPanel::setTyping(bool typing)
{
    if (std::exchange(m_isTyping, typing) != typing) {
        emit typingChanged();
    }
}

void ProgramPanel::addLessonsCode(QMenu &menu)
{
    const Lesson &lesson = m_document.lesson();
    menu.addAction(phrase("Load the starter"), this,
                   [this, &lesson] { load(own::starterFor(lesson)); });
    QMenu *methods = menu.addMenu(phrase("Load a method's code"));
    for (const Method &method : lesson.methods) {
        if (const auto puzzle =
                method.hasSteps ? Puzzle::of(m_document.puzzle().problem(), method) : Error{}) {
            methods->addAction(titleOf(method), this, [this, puzzle] {
                changeCode(m_document, m_saving,
                           *(*puzzle)->in(own::dialectOf(m_document.code()).language));
            });
        }
    }

    QMenu *starters = menu.addMenu(phrase("Load a starter that reads standard input"));
    for (const own::Dialect *dialect : own::dialects()) {
        const QString suffix = dialect->suffixes.front();
        const QString general = lesson.tiles != nullptr ? "any_grid" : "any_text";
        const QString path =
            ":/starters/" + (lesson.file != nullptr ? general : lesson.id) + suffix;
        starters->addAction(dialect->name(), this, [this, name = lesson.name() + suffix, path] {
            load({name, *readTextFile(path)});
        });
    }
    if (const QString extra = lesson.grading.extra.first; !extra.isEmpty()) {
        QAction *without =
            menu.addAction(phrase("Test with no %1", extra), this, [this, extra](bool isOn) {
                m_document.setTestsWithout(isOn ? extra : QString());
            });
        without->setCheckable(true);
        without->setChecked(!m_document.testsWithout().isEmpty());
    }
    menu.addSeparator();
}

void ProgramPanel::fillMenu(QMenu &menu)
{
    const Lesson &lesson = m_document.lesson();
    if (&lesson != &own::noLesson()) {
        addLessonsCode(menu);
    } else {
        menu.addAction(phrase("Make this a lesson"), &m_document, &Document::lessonWanted);
    }
    menu.addAction(phrase("Open a program…"), this, &ProgramPanel::fileWanted);
    menu.addAction(phrase("Save the program as…"), this, &ProgramPanel::save);

    const auto addChoice = [&](const QString &text, bool isOn, const std::function<void()> &act) {
        QAction *action = menu.addAction(text, this, act);
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    };
    Session &session = m_document.session();
    const PieceId program = session.state().programIn(lesson.id);
    const Home home = session.state().homes[program];
    addChoice(phrase("Run whenever the file is saved"), home.runsOnSave, [&session, program, home] {
        session.setRunsOnSave(program, !home.runsOnSave);
    })->setEnabled(!home.file.path.isEmpty());
    addChoice(phrase("Run unconfined, with all my rights"), home.isUnconfined,
              [&session, program, home] { session.setUnconfined(program, !home.isUnconfined); })
        ->setEnabled(program != 0);
    menu.addSeparator();
    const QString now =
        m_document.puzzle().axes().isRowFirst(m_document.code().cells) ? "rc" : "xy";
    for (const Choice &order :
         {Choice{"xy", "Pairs are (x, y)"}, {"rc", "Pairs are (row, column)"}}) {
        addChoice(order.label, now == order.id, [this, order] {
            Program code = m_document.code();
            code.cells = order.id;
            m_document.session().apply(
                edits::changeProgram(m_document.lesson().id, code, phrase("order of pairs")));
            emit m_document.informed(phrase("A path that it answers is now read in that order too, "
                                            "as are the pairs that a function solve is given."));
        });
    }
}

void ProgramPanel::load(const Program &program)
{
    m_saving.apply(edits::openProgram(m_document.lesson().id, program, {}));
}

void ProgramPanel::save()
{
    // A slide's program becomes a piece of its own first.
    const QString &lesson = m_document.lesson().id;
    m_document.session().apply(edits::changeProgram(lesson, m_document.code(), phrase("save")));
    m_saving.save(m_document.session().state().programIn(lesson), true);
}

void ProgramPanel::showScene()
{
    if (m_document.scene().runsCode()) {
        const Program code = m_document.code();
        for (CodeEditor *editor : {m_editor, m_module}) {
            editor->setWording(own::dialectOf(code).wording);
        }
        m_editor->setCode(code.text);
        m_fileName = own::fileNameOf(code);
        light(m_lit);
        showVerdict();
    }
}

void ProgramPanel::light(const CodePath &path)
{
    m_lit = path;
    CodePath shown = m_document.isRunOutdated() ? CodePath() : path;
    const auto after = std::ranges::upper_bound(m_sources, shown.lit, {}, &own::Source::firstLine);
    const own::Source *module = after - m_sources.begin() > 1 ? &after[-1] : nullptr;
    m_linesBefore = module != nullptr ? module->firstLine - 1 : 0;
    shown.lit -= m_linesBefore;
    for (CodePath::Line &line : shown.ran) {
        line.number -= m_linesBefore;
    }
    m_name->setText(module != nullptr ? module->name() : m_fileName);
    m_editor->setVisible(module == nullptr);
    m_module->setVisible(module != nullptr);
    if (module != nullptr) {
        m_module->setCode(module->text);
    }
    (module != nullptr ? m_module : m_editor)->light(shown);
    QSet<int> stops;
    for (const int line : m_document.player().breakpoints(0)) {
        stops << line - m_linesBefore;
    }
    m_module->showBreakpoints(stops);
}

bool ProgramPanel::canStop() const
{
    // A quick run is over before a second click could mean to stop it.
    const Player &player = m_document.player();
    return m_document.code().mayRun && player.isRunning() && player.stepsTaken() > 0;
}

void ProgramPanel::showVerdict()
{
    const Player &player = m_document.player();
    const auto &outcome = player.timeline().lane(0).outcome();
    const bool isAsked = m_document.code().mayRun;
    const bool isJudged = isAsked && outcome && !m_document.isAnswerHidden();
    QString text =
        isJudged ? (QStringList{outcome->verdict, m_document.parting().sentence} + outcome->notices)
                       .join(u' ')
                       .simplified()
                 : phrase("The answer is hidden.");
    if (!isAsked) {
        text = m_document.isRunOutdated()
                   ? phrase("The code has changed since the run on the grid.")
                   : phrase("Not run yet.");
    } else if (!outcome && player.isRunning() && player.stepsTaken() == 0) {
        text = phrase(own::dialectOf(m_document.code()).wording.starts);
    } else if (!outcome) {
        text = player.isRunning()
                   ? phrase("Running, for up to %1 seconds. You can step already.",
                            m_document.code().seconds.value_or(limits::WatchedSeconds))
                   : phrase("Stopped before its end.");
    }
    m_verdict->setText(text.left(450));
    setLook(m_verdict, "right", isJudged && outcome->answer == outcome->correct);
    setLook(m_verdict, "error", isJudged && (outcome->foundFault || outcome->isWrong()));
    m_run->setText(canStop() ? phrase("Stop") : phrase("Run"));
    m_editor->showBreakpoints(player.breakpoints(0));
}

void ProgramPanel::paint(QPainter &painter)
{
    paintCard(painter);
}

} // namespace gridstep
