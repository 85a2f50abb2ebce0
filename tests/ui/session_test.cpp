#include "core/catalog/routing.h"
#include "core/grid/random.h"
#include "tests/support/desk.h"
#include "tests/support/marks.h"
#include "tests/support/scenes.h"
#include "ui/document/recovery.h"
#include "ui/document/unsaved.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

QByteArray bytesOfFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Works at a desk at random, and after each move holds the four promises about work.
class RandomUser : Chooser
{
public:
    using NewDesk = std::unique_ptr<Desk> (*)(Chooser &);

    RandomUser(NewDesk newDesk, Count seed) : m_newDesk(newDesk), m_random(seed)
    {
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
            .removeRecursively();
        for (const QString name : {"bfs_with_code", "two_lessons", "two_programs"}) {
            const QString path = m_folder.filePath(name + ".gridstep");
            writeFile(path, bytesOfFile(sourcePath("tests/data/work/" + name + ".gridstep")));
            m_files[path] = bytesOfFile(path);
        }
        sitDown();
    }

    /// What went wrong, after the moves that led to it. Empty if nothing did.
    QString work(int moves)
    {
        for (int move = 0; move < moves && m_fault.isEmpty(); ++move) {
            m_given.clear();
            const Work before = state().work;
            const bool isEdit = m_random.below(10) < 6;
            isEdit ? edit() : look();
            expect(isEdit || std::exchange(m_isNewDesk, false) || state().work == before,
                   "the work changed with no edit");
            m_desk->session().finish();
            check();
        }
        return m_fault.isEmpty() ? QString() : m_log.join(", ") + ": " + m_fault;
    }

    /// How often each kind of move was made, by all users.
    static QMap<QString, int> &tally()
    {
        static QMap<QString, int> counts;
        return counts;
    }

private:
    const State &state() const { return m_desk->session().state(); }
    Slide shown() const { return state().shown(state().view.lesson); }
    bool chance(int oneIn) { return m_random.below(oneIn) == 0; }

    void expect(bool holds, const QString &otherwise)
    {
        m_fault = holds || !m_fault.isEmpty() ? m_fault : otherwise;
    }

    void note(const QString &move)
    {
        m_log << move;
        ++tally()[move];
    }

    void sitDown()
    {
        m_desk.reset();
        m_desk = m_newDesk(*this);
        m_isPresenting = false;
        m_madeAt.clear();
        QObject::connect(&m_desk->session(), &Session::saved,
                         [this](const QString &path) { checkSaved(path); });
    }

    Questions::Keep whetherToSave(PieceId id) override
    {
        const auto choice = Questions::Keep(m_random.below(3));
        note(std::array{"says save", "says don't save", "cancels"}[int(choice)]);
        expect(state().work.contains(id), "what was asked about is not in sight");
        if (choice == Questions::Keep::Discard && m_fault.isEmpty()) {
            // A scene with no file is its grid alone: giving that up does not give up the code.
            SceneFile asked = state().fileOf(id);
            if (state().find<MadeScene>(id) != nullptr && state().homes[id].file.path.isEmpty()) {
                asked.view.scene.code.reset();
            }
            m_given += marksIn(sceneFileBytes(asked));
        }
        return choice;
    }

    QString whereToSave(const QString &suffix) override
    {
        QString path = m_folder.filePath(QString("%1.%2").arg(m_random.below(6)).arg(suffix));
        note(chance(8) ? "gives no name" : "gives a name");
        if (m_log.back() == "gives no name") {
            return {};
        }
        forget(marksIn(m_files.take(path))); // The dialog asks before it replaces a file.
        return path;
    }

    QString newWord() { return made(wordMark(m_marks++)); }

    QString made(const QString &mark)
    {
        m_live << mark;
        m_madeAt[mark] = m_desk->session().history().index() + 1;
        return mark;
    }

    void forget(const MarkSet &marks) { m_live -= marks; }

    void make()
    {
        const Scene scene = shown().scene;
        if (scene.runsCode() && !m_isPresenting && chance(2)) {
            note("types code");
            m_desk->typeCode("\n# " + newWord());
        } else if (scene.lesson == "compass") {
            note("types rules");
            m_desk->typeRules(QString(chance(6) ? "\n%1" : "\n%1 N A").arg(newWord()));
        } else if (scene.lesson == "maze" && m_walls < MostWalls
                   && scene.input.value_or(Input{}).asText().size() > 100) {
            note("draws");
            made(wallMark(m_walls));
            m_desk->drawWall(wallOf(m_walls++));
        }
    }

    void editSlides()
    {
        Session &session = m_desk->session();
        const int index = state().view.slide;
        if (index < 0 || chance(2)) {
            note("adds a slide");
            m_desk->addSlide();
            return;
        }
        Slide slide = state().slides()[index];
        if (chance(2)) {
            note("writes a note");
            slide.note += newWord();
            session.apply(edits::replaceSlide(index, slide, "note"));
            return;
        }
        forget(marksIn(sceneFileBytes({slide, {slide}})));
        note(chance(2) ? "removes a slide" : "updates a slide");
        slide.scene = shown().scene;
        session.apply(m_log.back() == "removes a slide"
                          ? edits::removeSlide(index)
                          : edits::replaceSlide(index, slide, "update"));
    }

    void bringIn()
    {
        const Lesson &lesson = **findLesson(state().view.lesson);
        if (chance(2)) {
            note("opens");
            m_desk->open(m_files.keys()[m_random.below(m_files.size())]);
        } else if (chance(3)) {
            note("pastes code");
            const QString word = newWord();
            m_desk->paste("def solve(*given):\n    pass # " + word);
            if (m_log.back() == "cancels" || m_log.back() == "gives no name") {
                forget({word}); // It was not let in.
            }
        } else if (chance(2) && lesson.readsInput()) {
            note("pastes a grid");
            m_desk->paste(lesson.examples.front().text + QString(m_log.size(), u'\n'));
        } else {
            note("chooses an example");
            m_desk->chooseExample();
        }
    }

    void edit()
    {
        const Count kind = m_random.below(16);
        const QUndoStack &history = m_desk->session().history();
        if (kind < 6) {
            make();
        } else if (kind < 8) {
            const bool isOwn = !shown().scene.runsCode();
            note(isOwn ? "chooses own code" : "chooses a method");
            m_desk->chooseMethod(isOwn ? "own"
                                       : (*findLesson(state().view.lesson))->methods.front().id);
        } else if (kind < 11) {
            bringIn();
        } else if (kind < 13) {
            editSlides();
        } else if (kind < 15) {
            note(chance(3) ? "redoes" : "undoes");
            m_desk->undo(m_log.back() == "redoes");
            m_live.removeIf([&](const QString &mark) { return m_madeAt[mark] > history.index(); });
        } else if (chance(2)) {
            note("closes the lecture");
            m_desk->closeLecture();
        } else {
            note("saves as");
            m_desk->save(canType() && chance(2), true);
        }
        if (history.count() == 0) {
            m_madeAt.clear();
        }
    }

    bool canType() const { return shown().scene.runsCode() && !m_isPresenting; }

    void look()
    {
        const Count kind = m_random.below(16);
        const QString lesson = state().view.lesson;
        if (kind < 4) {
            note("saves");
            m_desk->save(canType() && chance(2), false);
        } else if (kind < 7 && !state().slides().isEmpty()) {
            note("shows a slide");
            m_desk->showSlide(int(m_random.below(state().slides().size())));
        } else if (kind < 9) {
            note("changes lesson");
            m_desk->showLesson(chance(3) ? "compass" : "maze");
        } else if (kind < 11 && lesson == "maze" && state().programIn(lesson) != 0) {
            note("tests");
            m_desk->showFailingInput(sceneOf("maze method=own", "SE\n"));
        } else if (kind < 11) {
            note("restyles");
            m_desk->restyle();
        } else if (kind < 13) {
            note("presents");
            m_desk->setPresenting(m_isPresenting = !m_isPresenting);
        } else if (kind < 14) {
            note("goes to some work");
            const QList<PieceId> ids = unsaved(state());
            m_desk->session().go(ids.isEmpty() ? moves::endVisit()
                                               : moves::show(ids[m_random.below(ids.size())]));
        } else {
            leave();
        }
    }

    void leave()
    {
        note(chance(2) ? "is killed" : "quits");
        if (m_log.back() == "is killed") {
            m_desk->keepCopies();
        } else if (!m_desk->quit()) {
            return;
        }
        sitDown();
        m_desk->restore();
        m_isNewDesk = true;
    }

    void checkSaved(const QString &path)
    {
        const QByteArray bytes = m_files[path] = bytesOfFile(path);
        if (std::exchange(m_isSavingAgain, true)) {
            return;
        }
        const QList<PieceId> held = state().held();
        const auto id = std::ranges::find_if(held, [&](PieceId each) {
            return state().homes[each].file.path == path && state().homes[each].given;
        });
        expect(id != held.end() && !needsSaving(state(), *id), "what was saved is unsaved");
        expect(m_fault.isEmpty() && !m_desk->session().save(*id, path) && m_files[path] == bytes,
               "saving twice gave two files");
        m_isSavingAgain = false;
        if (m_fault.isEmpty()) {
            checkContent(*id, QString::fromUtf8(bytes));
        }
    }

    void checkContent(PieceId id, const QString &text)
    {
        if (const auto *program = state().find<MadeProgram>(id)) {
            expect(text == program->code.text, "a program's file is not its text");
            return;
        }
        auto file = sceneFor({"file", text});
        const SceneFile meant = state().fileOf(id);
        expect(file && !readSlides(file->slides) && file->slides == meant.slides
                   && puzzleOf(file->view.scene)->scene() == meant.view.scene
                   && file->view.draft == meant.view.draft,
               "a saved file opens to other work");
        // A lecture's file also keeps the slides that it was opened with, which its list shows.
        noteShown();
        for (const QString field : {"input", "program"}) {
            for (const QString &part : textsUnder(field, text.toUtf8())) {
                expect(m_shown.contains(part), "a file holds an unseen " + field);
            }
        }
        if (const Scene &scene = meant.view.scene; scene.code && !scene.runsCode()) {
            expect(scene.code->text.endsWith("# SAVEDWORK"), "a file holds code that nothing runs");
        }
    }

    /// Returns the marks that are on show.
    MarkSet noteShown()
    {
        const QList<Slide> &slides = state().slides();
        const QByteArray bytes = sceneFileBytes({shown(), {slides.begin(), slides.end()}});
        for (const QString &text : textsUnder("input", bytes) + textsUnder("program", bytes)) {
            m_shown << text;
        }
        return marksIn(bytes);
    }

    void check()
    {
        expect(m_desk->fault().isEmpty(), m_desk->fault());
        MarkSet missing = m_live;
        for (const Copy &copy : missing.isEmpty() ? QMap<PieceId, Copy>() : copiesOf(state())) {
            missing -= marksIn(sceneFileBytes(copy.file));
        }
        forget(missing & m_given);
        missing -= m_given + noteShown();
        for (const QByteArray &bytes : missing.isEmpty() ? QList<QByteArray>() : m_files.values()) {
            missing -= marksIn(bytes);
        }
        expect(missing.isEmpty(), "lost " + missing.values().join(u' '));
    }

    const QTemporaryDir m_folder;
    NewDesk m_newDesk;
    Random m_random;
    std::unique_ptr<Desk> m_desk;
    bool m_isNewDesk = false;
    bool m_isPresenting = false;
    bool m_isSavingAgain = false;
    int m_marks = 0;
    int m_walls = 0;
    MarkSet m_live;              ///< What was made, and has not been given up or undone.
    MarkSet m_given;             ///< What the user chose to give up in this move.
    QMap<QString, int> m_madeAt; ///< How long the history was once each mark had been made.
    QSet<QString> m_shown;       ///< Every input and program that has been in sight.
    QMap<QString, QByteArray> m_files;
    QStringList m_log;
    QString m_fault;
};

class SessionTest : public QObject
{
    Q_OBJECT

    /// Set GRIDSTEP_SEED to try other sequences.
    static void tryUsers(RandomUser::NewDesk newDesk, int users)
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        users = 4 + users / 25; // The same code runs, at several times the cost.
#endif
        const Count first = Count{qEnvironmentVariableIntValue("GRIDSTEP_SEED")} * users;
        RandomUser::tally().clear();
        for (Count seed = first; seed < first + users; ++seed) {
            const QString fault = RandomUser(newDesk, seed).work(40);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
        }
        for (const char *move :
             {"draws", "types code", "opens", "pastes a grid", "saves", "tests", "presents",
              "undoes", "restyles", "is killed", "says don't save"}) {
            QVERIFY2(RandomUser::tally()[move] > 0, move);
        }
    }

private slots:
    void noSequenceOfMovesLosesWork() { tryUsers(newBareDesk, 2000); }
    void norDoesOneInARealWindow() { tryUsers(newWindowDesk, 40); }
};
GRIDSTEP_SUITE(SessionTest)

} // namespace
} // namespace gridstep::test

#include "session_test.moc"
