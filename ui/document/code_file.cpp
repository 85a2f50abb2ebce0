#include "ui/document/code_file.h"

#include "core/input/files.h"

#include <QFileInfo>

namespace gridstep {

CodeFile::CodeFile(Document &document) : m_document(document)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, signal, &m_settling, qOverload<>(&QTimer::start));
    }
    connect(&m_settling, &QTimer::timeout, this, &CodeFile::readAgain);
}

void CodeFile::follow(const QString &path)
{
    for (const QString &old : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(old);
    }
    const QString whole = QFileInfo(path).isFile() ? QFileInfo(path).absoluteFilePath() : QString();
    m_runsOnSave = m_runsOnSave && whole == m_path;
    m_path = whole;
    m_text = m_document.code().text;
    if (!m_path.isEmpty()) {
        // Many editors put a new file in the old one's place, which only its folder notices.
        m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
    }
}

Failure CodeFile::saveAs(const QString &path)
{
    Program code = m_document.code();
    if (Failure failure = writeWholeFile(path, code.text.toUtf8())) {
        return failure;
    }
    if (const QString name = QFileInfo(path).fileName(); std::exchange(code.name, name) != name) {
        code.mayRun = false;
        m_document.setCode(code, tr("save"));
    }
    follow(path);
    return std::nullopt;
}

void CodeFile::readAgain()
{
    const auto text = m_path.isEmpty() ? Result<QString>(m_text) : readTextFile(m_path);
    if (text && !m_path.isEmpty() && !m_watcher.files().contains(m_path)) {
        m_watcher.addPath(m_path);
    }
    Program code = m_document.code();
    const bool wasEditedHere = code.text != m_text;
    if (!text || std::exchange(m_text, *text) == *text || code.text == *text) {
        return;
    }
    code.text = *text;
    code.mayRun = m_runsOnSave && m_document.scene().runsCode();
    if (m_document.setCode(code, tr("new version"))) {
        return;
    }
    const QString news = code.mayRun
                             ? phrase("%1 was saved, and this is its new run.", code.name)
                             : phrase("%1 was saved. Click Run to see its new run.", code.name);
    emit m_document.informed(
        wasEditedHere ? phrase("%1 Undo brings back what was typed here.", news) : news);
}

} // namespace gridstep
