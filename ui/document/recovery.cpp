#include "ui/document/recovery.h"

#include "core/catalog/routing.h"
#include "core/input/files.h"
#include "ui/document/lesson_edits.h"
#include "ui/document/unsaved.h"

#include <QJsonDocument>
#include <QStandardPaths>
#include <QSysInfo>
#include <QUuid>

#include <utility>

// A copy is an ordinary scene file. Beside it, a small JSON file says where it belongs.

namespace gridstep {
namespace {

QDir root()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"};
}

QString homeFileOf(const QFileInfo &copy)
{
    return copy.dir().filePath(copy.completeBaseName() + ".json");
}

QJsonObject jsonOf(const SavedFile &file)
{
    return {{"path", file.path}, {"digest", QString(file.digest.toHex())}};
}

SavedFile savedFileIn(const QJsonValue &json)
{
    return {json["path"].toString(), QByteArray::fromHex(json["digest"].toString().toLatin1())};
}

Result<Copy> readCopy(const QFileInfo &entry)
{
    const auto text = readTextFile(entry.filePath());
    const auto file = text ? parseSceneFile(*text) : text.error();
    if (!file) {
        return file.error();
    }
    const auto bytes = readFile(homeFileOf(entry));
    const QJsonDocument homes = QJsonDocument::fromJson(bytes ? *bytes : QByteArray());
    return Copy{*file,
                savedFileIn(homes["scene"]),
                {savedFileIn(homes["program"]), homes["programIsSaved"].toBool()},
                homes["isProgram"].toBool() && file->view.scene.code};
}

} // namespace

QMap<PieceId, Copy> copiesOf(const State &state)
{
    QMap<PieceId, Copy> copies;
    QList<PieceId> copied;
    for (const PieceId part : unsaved(state)) {
        const PieceId id = ownerOf(state, part);
        if (copies.contains(id) || copied.contains(part)) {
            continue;
        }
        const bool isProgram = state.find<MadeProgram>(id) != nullptr;
        const auto *scene = state.find<MadeScene>(state.viewOf(id) != 0 ? state.viewOf(id) : id);
        const PieceId ofScene = scene != nullptr && scene->scene.runsCode() ? scene->program : 0;
        const PieceId program = isProgram ? id : ofScene;
        copied << program;
        copies[id] = {state.fileOf(id),
                      isProgram ? SavedFile() : state.homes[id].file,
                      {state.homes[program].file,
                       lossOf(state, program) == Loss::None && !isOnlyInAScene(state, program)},
                      isProgram};
    }
    // Saving a restored scene would take from its file a program that it no longer has.
    for (const PieceId id : state.held()) {
        const auto isAboutToDrop = [&](const Copy &copy) {
            const QString &text = state.find<MadeProgram>(id)->code.text;
            return holdsText(state.programsByFile[copy.home.path], text)
                   && !holdsText(copy.file.programs(), text);
        };
        if (isOnlyInAScene(state, id)
            && std::any_of(copies.cbegin(), copies.cend(), isAboutToDrop)) {
            copies[id] = {.file = state.fileOf(id), .isProgram = true};
        }
    }
    return copies;
}

Result<Edit> restoring(Copy copy)
{
    std::vector<Slide> view{copy.file.view};
    for (std::vector<Slide> *slides : {&view, &copy.file.slides}) {
        if (const Failure failure = readSlides(*slides)) {
            return *failure;
        }
    }
    copy.file.view = view.front();
    const Scene &scene = copy.file.view.scene;
    const Program code = scene.code.value_or(Program{});
    Edit edit = copy.isProgram ? edits::restoreProgram(scene.lesson, code, copy.ofProgram)
                               : edits::openFile(copy.file, {copy.home, false}, copy.ofProgram);
    if (copy.isProgram && LessonFile::isName(code.name)) {
        const bool hasRead = LessonFile::withId(scene.lesson) != nullptr;
        edit = edits::openLessonText(hasRead ? scene.lesson : QString(), {code.name, code.text},
                                     copy.ofProgram, true);
    }
    edit.startsHistory = true; // Undoing it would drop the only copy.
    return edit;
}

Recovery::Recovery()
    : m_folder(root().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_folder.path() + ".lock")
{}

Failure Recovery::write(const QString &name, const Copy &copy)
try {
    // The lock comes before the folder, or another window could take that for an orphan.
    if (!root().mkpath(".") || !(m_lock.isLocked() || m_lock.tryLock()) || !m_folder.mkpath(".")) {
        return Error{phrase("nothing can be written in this folder")}.in(root().path());
    }
    const QJsonObject homes{{"scene", jsonOf(copy.home)},
                            {"program", jsonOf(copy.ofProgram.file)},
                            {"programIsSaved", copy.ofProgram.isKept},
                            {"isProgram", copy.isProgram}};
    const QFileInfo entry(m_folder.filePath(name + ".gridstep"));
    const Failure failure = writeWholeFile(homeFileOf(entry), QJsonDocument(homes).toJson());
    return failure ? failure : writeSceneFile(entry.filePath(), copy.file);
} catch (const std::bad_alloc &) {
    return Error{phrase("there is not enough memory")};
}

Failure Recovery::keep(const QMap<PieceId, Copy> &copies)
{
    Failure failure;
    for (auto copy = copies.begin(); copy != copies.end(); ++copy) {
        const Failure failed = write(QString::number(copy.key()), *copy);
        failure = failed ? failed : failure;
    }
    // Work can move from one piece to another, so the old copies wait until all the new are there.
    for (const QFileInfo &entry : QDir(m_folder.path()).entryInfoList(QDir::Files)) {
        if (!failure && !copies.contains(entry.baseName().toInt())) {
            QFile::remove(entry.filePath());
        }
    }
    return failure;
}

void Recovery::forgetAll()
{
    m_folder.removeRecursively();
}

Recovery::Orphans Recovery::adoptOrphans()
{
    m_adopted.clear();
    m_orphanLocks.clear();
    Orphans orphans;
    for (const QFileInfo &folder :
         root().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        auto lock = std::make_unique<QLockFile>(folder.filePath() + ".lock");
        lock->setStaleLockTime(0); // Only a dead owner makes a lock stale, not its age.
        QString machine = QSysInfo::machineHostName();
        lock->getLockInfo(nullptr, &machine, nullptr);
        // Qt cannot tell that another machine's process is dead. But the system lets a lock file be
        // removed only when no process holds it.
        if (!lock->tryLock() && !(lock->removeStaleLockFile() && lock->tryLock())) {
            continue;
        }
        for (const QFileInfo &entry : QDir(folder.filePath()).entryInfoList({"*.gridstep"})) {
            if (const auto copy = readCopy(entry)) {
                orphans.copies.push_back(*copy);
                orphans.machines << machine;
                m_adopted << entry;
            }
        }
        m_orphanLocks.push_back(std::move(lock));
        root().rmdir(folder.fileName());
    }
    std::ranges::stable_partition(orphans.copies, std::logical_not(), &Copy::isProgram);
    orphans.machines.removeDuplicates();
    orphans.machines.removeAll(QSysInfo::machineHostName());
    return orphans;
}

void Recovery::dropOrphans()
{
    // A copy that could not be read, such as a newer version's, was never offered and so stays.
    for (const QFileInfo &entry : std::exchange(m_adopted, {})) {
        QFile::remove(entry.filePath());
        QFile::remove(homeFileOf(entry));
        root().rmdir(entry.path());
    }
    m_orphanLocks.clear();
}

} // namespace gridstep
