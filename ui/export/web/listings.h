#pragma once

#include "core/run/timeline.h"
#include "ui/export/web/markup.h"

#include <QJsonArray>

namespace gridstep::web {

/// The code of a timeline's runs, in each language that the reader may choose.
class Listings
{
public:
    explicit Listings(Markup &markup) : m_markup(markup) {}

    /// Unless it offers the others, each run has only its own language.
    void beginRun(const Timeline &timeline, bool offersLanguages);
    /// An id and a label for each language, with the first run's own at the front.
    QJsonArray languages() const;

    // `path` is that of the step's frame, which may have been concealed.
    Node whole(const Timeline &timeline, int lane, Count step, const CodePath &path);
    Node litLine(const Timeline &timeline, int lane, Count step, const CodePath &path);

private:
    using Draw = std::function<Nodes(const QStringList &lines, const CodePath &path)>;

    Node row(int number, const QString &text, const CodePath &path);
    Node inEachLanguage(const char *kind, const Replay &replay, Count step, const CodePath &path,
                        const Draw &draw);

    Markup &m_markup;
    std::vector<Language> m_languages;
    /// For each run's puzzle, the same in each of those languages. One that it lacks has its own.
    std::map<const Puzzle *, std::vector<PuzzlePtr>> m_versions;
};

} // namespace gridstep::web
