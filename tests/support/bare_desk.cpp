#include "core/catalog/routing.h"
#include "tests/support/desk.h"
#include "tests/support/scenes.h"
#include "ui/document/recovery.h"
#include "ui/document/unsaved.h"

#include <QFileInfo>

namespace gridstep::test {
namespace {

class BareDesk : public Desk, Questions
{
public:
    explicit BareDesk(Chooser &chooser) : m_chooser(chooser) {}

private:
    const State &state() const { return m_session.state(); }
    QString lesson() const { return state().view.lesson; }
    Slide shown() const { return state().shown(lesson()); }
    Scene read(const Scene &scene) const { return puzzleOf(state().withProgram(scene))->scene(); }
    void change(const Scene &scene)
    {
        m_session.apply(edits::changeScene(read(scene), {}, "edit"));
    }

    bool mayInterrupt() const override { return !m_isPresenting; }
    Keep whetherToSave(PieceId id) override { return m_chooser.whetherToSave(id); }
    QString whereToSave(PieceId id) override
    {
        return m_chooser.whereToSave(state().find<MadeProgram>(id) != nullptr ? "py" : "gridstep");
    }
    Clash whetherToReplace(const QString &) override { return Clash::Rename; }
    void tellNotSaved(const Error &error) override { m_fault = error.text(); }

    Session &session() override { return m_session; }
    QString fault() override { return m_fault; }
    void showLesson(const QString &id) override { m_session.go(moves::showLesson(id)); }

    void drawWall(Cell cell) override
    {
        change(puzzleOf(shown().scene)->problem()->edit({"wall", {cell}}).value_or(Scene{}));
    }

    void typeRules(const QString &text) override
    {
        Scene scene = shown().scene;
        scene.input =
            Input{"Rules", shown().draft.value_or(scene.input.value_or(Input{}).text) + text};
        if (prepareScene(scene)) {
            change(scene);
        } else {
            m_session.apply(edits::changeScene(shown().scene, scene.input->text, "edit"));
        }
    }

    void typeCode(const QString &text) override
    {
        Program code = shown().scene.code.value_or(Program{});
        code.text += text;
        m_session.apply(edits::changeProgram(lesson(), code, "typing"));
    }

    void chooseMethod(const QString &id) override
    {
        Scene scene = shown().scene;
        scene.methods = {id};
        m_session.apply(edits::changeScene(read(scene), shown().draft, "method"));
    }

    void chooseExample() override
    {
        const Lesson &onShow = **findLesson(lesson());
        Scene scene = onShow.sceneOf(onShow.examples.front());
        scene.methods = shown().scene.methods;
        m_saving.apply(edits::openInput(read(scene)));
    }

    void take(const Input &input, const QString &path)
    {
        const auto found = sceneFor(input, shown().scene);
        if (!found) {
            return; // A file of comments alone is not taken for a program.
        }
        SceneFile file = *found;
        const Origin origin{SavedFile::at(path), !path.isEmpty()};
        if (looksLikeScene(input.text)) {
            file.view.scene = puzzleOf(file.view.scene)->scene();
            QVERIFY(!readSlides(file.slides));
            m_saving.apply(edits::openFile(file, origin));
        } else if (input.text.contains("def ")) {
            m_saving.apply(
                edits::openProgram(lesson(), file.view.scene.code.value_or(Program{}), origin));
        } else {
            m_saving.apply(edits::openInput(read(file.view.scene)));
        }
    }

    void paste(const QString &text) override { take({"Pasted text", text}, {}); }
    void open(const QString &path) override
    {
        take({QFileInfo(path).fileName(), textOf(path)}, path);
    }

    void save(bool isInEditor, bool asksForName) override
    {
        m_saving.save((asksForName ? pieceInHand : pieceToSave)(state(), isInEditor), asksForName);
    }

    void showFailingInput(const Scene &scene) override
    {
        Scene failing = read(scene);
        failing.code.reset();
        m_session.go(moves::visit({failing}));
    }

    void addSlide() override
    {
        Slide slide = shown();
        slide.draft.reset();
        m_session.apply(edits::addSlide(slide));
    }

    void showSlide(int index) override { m_saving.go(moves::showSlide(index)); }
    void closeLecture() override { m_saving.apply(edits::closeLecture()); }
    void setPresenting(bool presenting) override { m_isPresenting = presenting; }
    void undo(bool isRedo) override { isRedo ? m_session.redo() : m_session.undo(); }

    bool quit() override
    {
        const bool quits = m_saving.mayQuit();
        if (quits) {
            m_recovery.forgetAll();
        }
        return quits;
    }

    void keepCopies() override { QVERIFY(!m_recovery.keep(copiesOf(state()))); }

    void restore() override
    {
        for (const Copy &copy : m_recovery.adoptOrphans().copies) {
            m_session.apply(*restoring(copy));
        }
        m_recovery.dropOrphans();
    }

    Chooser &m_chooser;
    Session m_session{"maze"};
    Saving m_saving{m_session, *this};
    Recovery m_recovery;
    bool m_isPresenting = false;
    QString m_fault;
};

} // namespace

std::unique_ptr<Desk> newBareDesk(Chooser &chooser)
{
    return std::make_unique<BareDesk>(chooser);
}

} // namespace gridstep::test
