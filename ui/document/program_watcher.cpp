#include "ui/document/program_watcher.h"

#include "core/input/files.h"
#include "ui/document/unsaved.h"

#include <QFileInfo>

namespace gridstep {

ProgramWatcher::ProgramWatcher(Session &session) : m_session(session)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, signal, &m_settling, qOverload<>(&QTimer::start));
    }
    connect(&m_settling, &QTimer::timeout, this, [this] {
        std::ranges::for_each(programs(), std::bind_front(&ProgramWatcher::readAgain, this));
        watch();
    });
    connect(&session, &Session::changed, this, &ProgramWatcher::watch);
}

QList<PieceId> ProgramWatcher::programs() const
{
    const State &state = m_session.state();
    QList<PieceId> ids = state.held();
    ids.removeIf([&state](PieceId id) {
        return state.find<MadeProgram>(id) == nullptr || state.homes[id].file.path.isEmpty();
    });
    return ids;
}

void ProgramWatcher::watch()
{
    for (const PieceId id : programs()) {
        // Many editors put a new file in the old one's place, which only its folder notices.
        const QFileInfo file(m_session.state().homes[id].file.path);
        if (!m_watcher.files().contains(file.filePath()) && file.isFile()) {
            m_watcher.addPaths({file.filePath(), file.path()});
        }
    }
}

void ProgramWatcher::readAgain(PieceId id)
{
    const State &state = m_session.state();
    const SavedFile home = state.homes[id].file;
    const SavedFile now = SavedFile::at(home.path);
    if (now == home || now.digest.isEmpty() || std::exchange(m_passed[id], now) == now) {
        return;
    }
    const QString name = titleOf(state, id);
    const auto text = readTextFile(home.path);
    if (!text) {
        emit informed(text.error().text());
    } else if (lossOf(state, id) != Loss::None && *text != state.find<MadeProgram>(id)->code.text) {
        emit informed(phrase("%1 was saved elsewhere, and what you typed here is kept. Open the "
                             "file to take that version.",
                             name));
    } else {
        m_passed.remove(id);
        m_session.apply(edits::takeNewVersion(id, *text, now));
        if (state.find<MadeProgram>(id)->isLesson) {
            emit lessonSaved(id);
            return;
        }
        emit informed(state.homes[id].runsOnSave
                          ? phrase("%1 was saved, and this is its new run.", name)
                          : phrase("%1 was saved. Click Run to see its new run.", name));
    }
}

} // namespace gridstep
