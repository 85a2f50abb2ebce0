#pragma once

#include "core/own/log.h"
#include "core/own/reach.h"
#include "core/own/repeats.h"
#include "core/own/survey.h"

#include <QHash>
#include <QSet>

namespace gridstep::own {

/// Turns the watcher's records into steps. A step is recorded when the next one begins, since its
/// changes follow it.
class Intake : public Reader
{
public:
    /// `lines` is how many the listing has.
    Intake(const Board &board, int lines, Recorder &record, Outline bare = {});
    ~Intake() override { m_record.attach({}); }
    Q_DISABLE_COPY_MOVE(Intake)

    /// For a program with no lesson, before its first record.
    void lookForBoard(const QString &input, const QString &wanted)
    {
        m_survey.emplace(m_state, input, wanted);
    }

    /// For a lesson's method, whose outline has its listed lines. Only those that have a sentence
    /// are steps, or with none all that its calls run. One more step ends the run.
    void showOnly(bool sentences) { m_choice = sentences ? Choice::Sentences : Choice::Calls; }

    bool take(Words record) override;
    QString whyStopped() const override { return m_whyStopped; }

    /// Records the last step, which is an error unless the program ran to its end.
    Snapshot finish(Verdict verdict);

private:
    enum class Choice : std::uint8_t { All, Calls, Sentences };

    void recordChosen(Head head);
    void noteInDigest(Words values);
    void beginStep(Words record);
    void endStep();
    void noteReturn();
    void keep(Words record);
    void keep(std::initializer_list<Word> record) { keep(Words(record.begin(), record.size())); }
    void addConstant(Words record);
    void print(Words record);
    void change(Words record);
    void put(int number, Word key, Word value);
    void drop(int number, Word key);
    void fill(int number, Words items);
    void noteWritten(int number, Count place);
    void noteRead(const Read &read);
    void noteHeld(const Holder &holder, Datum value);
    QHash<Word, Word> &placesIn(int number);
    std::shared_ptr<const Attachment> takeLog();

    int m_listed;
    Recorder &m_record;
    State m_state;
    std::shared_ptr<Log> m_log = std::make_shared<Log>();
    QHash<int, Count> m_touches; ///< By object, how many of its pages this chunk has changed.
    QSet<std::pair<int, Count>> m_pagesWritten;

    Choice m_choice = Choice::All;
    bool m_isOver = false;
    int m_listedLine = 0;     ///< The latest to have run.
    std::size_t m_digest = 0; ///< Of what the step has said or stored.

    // The step that is open.
    std::optional<Head> m_head;
    std::size_t m_headAt = 0;
    int m_line = 0;
    std::size_t m_reads = 0;
    /// Calls that an exception is leaving. If nothing catches it, they stay, to be looked at.
    Count m_unwinding = 0;

    QHash<int, QHash<Word, Word>> m_places; ///< By object and key.
    Reach m_reach;
    std::optional<Survey> m_survey;
    std::vector<std::pair<QString, Datum>>
        m_unsettled; ///< Attributes, whose values are yet to come.
    Count m_words = 0;
    Repeats m_repeats;
    QMap<Count, State> m_longCalls;
    Count m_changes = 0;
    Count m_characters = 0;
    Count m_lines = 0;

    QString m_whyStopped;
};

} // namespace gridstep::own
