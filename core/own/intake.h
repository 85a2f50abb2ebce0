#pragma once

#include "core/own/board.h"
#include "core/own/log.h"
#include "core/own/repeats.h"

#include <QHash>

namespace gridstep::own {

/// Turns the watcher's records into steps. A step is recorded when the next one begins, since its
/// changes follow it.
class Intake : public Reader
{
public:
    Intake(const Board &board, Recorder &record);
    ~Intake() override { m_record.attach({}); }
    Q_DISABLE_COPY_MOVE(Intake)

    bool take(Words record) override;
    QString whyStopped() const override { return m_whyStopped; }
    QString printed() const override { return m_printed; }

    /// Records the last step, which is an error unless the program ran to its end.
    Snapshot finish(Verdict verdict);

private:
    void beginStep(Words record);
    void endStep();
    void keep(Words record);
    void keep(std::initializer_list<Word> record) { keep(Words(record.begin(), record.size())); }
    void addConstant(Words record);
    void print(Words record);
    void change(Words record);
    void put(int number, Word key, Word value);
    void drop(int number, Word key);
    void fill(int number, Words items);
    void noteReached(Words record);
    void reach(std::optional<Cell> cell);
    QHash<Word, Word> &placesIn(int number);
    std::shared_ptr<const Attachment> takeLog();

    const Board &m_board;
    Recorder &m_record;
    State m_state;
    std::shared_ptr<Log> m_log = std::make_shared<Log>();
    QHash<int, Count> m_touches; ///< By object, in this chunk.

    // The step that is open.
    std::optional<Head> m_head;
    std::size_t m_headAt = 0;
    int m_line = 0;
    bool m_reaches = false;
    /// Calls that an exception is leaving. If nothing catches it, they stay, to be looked at.
    Count m_unwinding = 0;

    QHash<int, QHash<Word, Word>> m_places; ///< By object and key.
    QHash<int, Count> m_rows;               ///< By object, its place in a list of lists.
    CellSet m_reached{m_record.box()};
    Repeats m_repeats;
    Count m_changes = 0;
    Count m_characters = 0;
    Count m_lines = 0;
    QString m_printed;
    QString m_whyStopped;
};

} // namespace gridstep::own
