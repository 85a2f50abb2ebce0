#pragma once

#include "ui/document/document.h"

namespace gridstep {

/// The window's slides, with their file and their history. They may be of any lessons.
class Lecture : public QObject
{
    Q_OBJECT

public:
    const std::vector<Slide> &slides() const { return m_slides; }
    int size() const { return int(m_slides.size()); }
    bool isOpen() const { return !m_slides.empty() || !m_file.path.isEmpty(); }
    bool holds(const Scene &scene) const;
    /// The user has run this program, so the slides that hold the very same may run it too.
    void allow(const Program &code);
    QUndoStack &history() { return m_history; }

    /// The slide that was last shown, or -1.
    int current() const { return m_current; }
    void setCurrent(int index);

    // Each of these can be undone.
    void append(Slide slide);
    void replace(int index, Slide slide, const QString &label);
    void remove(int index);
    void move(int from, int to);

    /// Puts other slides in place of these, and starts a new history.
    void open(std::vector<Slide> slides, const SavedFile &source = {}, bool isSaved = true);
    const SavedFile &savedFile() const { return m_file; }
    void markSaved(const SavedFile &file);
    bool isModified() const { return m_slides != m_saved; }

signals:
    /// The slides have changed, or have been saved.
    void changed();
    void currentChanged();

private:
    void change(std::vector<Slide> slides, int current, const QString &label);

    std::vector<Slide> m_slides;
    std::vector<Slide> m_saved;
    SavedFile m_file;
    int m_current = -1;
    QUndoStack m_history;
};

} // namespace gridstep
