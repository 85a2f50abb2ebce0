#include "ui/document/saving.h"

#include "core/kit/lesson_file.h"
#include "core/own/language.h"
#include "ui/document/unsaved.h"

#include <QFileInfo>

namespace gridstep {
namespace {

/// The name that is given decides between a program and its scene, so that neither is ever written
/// in the other's kind of file.
Result<PieceId> pieceFor(const State &state, PieceId id, const QString &path)
{
    if (const auto *text = state.find<MadeProgram>(id); text != nullptr && text->isLesson) {
        return LessonFile::isName(path) ? Result(id)
                                        : Error{phrase("the name of a lesson must end in %1",
                                                       QString(LessonFile::Suffix))}
                                              .in(path);
    }
    const QString suffix = QFileInfo(path).suffix().toLower();
    const PieceId program = state.programIn(state.view.lesson);
    const PieceId scene = pieceInHand(state, false);
    if ((state.find<MadeProgram>(id) != nullptr) != (suffix == "gridstep")) {
        return id;
    }
    if (id == program && scene == state.place(state.view.lesson).piece) {
        return scene;
    }
    if (id == scene && program != 0 && own::dialectOfName(path) != nullptr) {
        return program;
    }
    return Error{suffix == "gridstep"
                     ? phrase("this is a program, so its name should end in .py, .java or .cpp")
                     : phrase("the name of a scene or a lecture must end in .gridstep")}
        .in(path);
}

} // namespace

bool Saving::save(PieceId id, bool asksForName)
{
    const State &state = m_session.state();
    const SavedFile home = state.homes[id].file;
    // Java that was typed over a C++ program is another program.
    const auto *program = state.find<MadeProgram>(id);
    if (const own::Dialect *ofFile = own::dialectOfName(home.path);
        program != nullptr && ofFile != nullptr) {
        asksForName = asksForName || ofFile != &own::dialectOf(program->code);
    }
    if (const SavedFile now = SavedFile::at(home.path);
        !asksForName && !now.digest.isEmpty() && now != home) {
        const Questions::Clash choice = m_questions.whetherToReplace(home.path);
        if (choice == Questions::Clash::Cancel) {
            return false;
        }
        asksForName = choice == Questions::Clash::Rename;
    }
    const QString path =
        asksForName || home.path.isEmpty() ? m_questions.whereToSave(id) : home.path;
    if (path.isEmpty()) {
        return false;
    }
    const Result<PieceId> piece = path == home.path ? id : pieceFor(state, id, path);
    const Failure failure = piece ? m_session.save(*piece, path) : piece.error();
    if (failure) {
        m_questions.tellNotSaved(*failure);
    }
    return !failure;
}

std::optional<QList<PieceId>> Saving::settle(const QList<PieceId> &ids)
{
    const State &state = m_session.state();
    QList<PieceId> discarded;
    QList<PieceId> refused;
    for (const PieceId id : ids) {
        // Saving one piece can save another, and giving up a file's changes covers all its parts.
        const PieceId owner = ownerOf(state, id);
        while (!refused.contains(owner) && lossOf(state, id) != Loss::None) {
            // Only for the question: the change that it is about must find the view as it was.
            const View view = m_session.posedState().view;
            if (owner != view.lecture || id != owner) {
                m_session.go(moves::show(id));
            }
            const Questions::Keep choice = m_questions.whetherToSave(owner);
            const bool goesOn = choice == Questions::Keep::Discard
                                || (choice == Questions::Keep::Save && save(owner));
            if (!goesOn) {
                return std::nullopt;
            }
            m_session.go([&view](const State &, View &now) { now = view; });
            if (choice == Questions::Keep::Discard) {
                refused << owner;
            }
        }
        if (refused.contains(owner)) {
            discarded << id;
        }
    }
    return discarded;
}

std::optional<QList<PieceId>> Saving::askAbout(const Edit &edit)
{
    State after = m_session.state();
    edit.make(after);
    const QList<PieceId> left = workLeft(m_session.state(), after);
    if (left.isEmpty() || !m_questions.mayInterrupt()) {
        return QList<PieceId>();
    }
    // If the work was just saved into the very file to open, what is on show is the newer.
    const auto discarded = settle(left);
    return SavedFile::at(edit.source.path) == edit.source ? discarded : std::nullopt;
}

bool Saving::apply(const Edit &edit)
{
    const auto discarded = askAbout(edit);
    if (discarded) {
        m_session.apply(edit, *discarded);
    }
    return discarded.has_value();
}

bool Saving::go(const Move &move)
{
    const auto discarded = askAbout({{}, [&move](State &state) { move(state, state.view); }});
    if (discarded) {
        m_session.go(move, *discarded);
    }
    return discarded.has_value();
}

bool Saving::mayQuit()
{
    // Saving a scene without its program leaves that unsaved, so each is looked at in its turn.
    return settle(m_session.state().held()).has_value();
}

} // namespace gridstep
