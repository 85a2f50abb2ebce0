#pragma once

#include "ui/document/session.h"

namespace gridstep {

/// What the user may have to be asked or told. The window answers with dialogs.
class Questions
{
public:
    enum class Keep : std::uint8_t { Save, Discard, Cancel };
    enum class Clash : std::uint8_t { Rename, Replace, Cancel };

    virtual ~Questions() = default;

    /// A class is not kept waiting: while this is false, unsaved work is set aside instead.
    virtual bool mayInterrupt() const = 0;
    /// The piece is in sight while this is asked.
    virtual Keep whetherToSave(PieceId id) = 0;
    /// Empty to cancel.
    virtual QString whereToSave(PieceId id) = 0;
    /// Another program has changed the file since this window read it.
    virtual Clash whetherToReplace(const QString &path) = 0;
    virtual void tellNotSaved(const Error &error) = 0;
};

/// Saves pieces of work, and asks before any that is unsaved goes out of sight. Each call returns
/// whether it was carried out.
class Saving
{
public:
    Saving(Session &session, Questions &questions) : m_session(session), m_questions(questions) {}

    bool save(PieceId id, bool asksForName = false);
    bool apply(const Edit &edit);
    bool go(const Move &move);
    /// Asks about all unsaved work.
    bool mayQuit();
    /// The first half of `apply`: the pieces that the user gives up, or nothing if they cancel.
    std::optional<QList<PieceId>> askAbout(const Edit &edit);

private:
    std::optional<QList<PieceId>> settle(const QList<PieceId> &ids);

    Session &m_session;
    Questions &m_questions;
};

} // namespace gridstep
