#pragma once

#include "core/run/stage.h"
#include "ui/document/document.h"

namespace gridstep {

/// Takes a class through a round of questions about the run, and keeps the score.
class Quiz : public QObject
{
    Q_OBJECT

public:
    explicit Quiz(Document &document);

    bool isOn() const { return m_isOn; }
    /// Hides the answer and begins a round here, or ends it and leaves the answer as it was before.
    void setOn(bool on);
    /// Begins a round that stops short of a position. With no topics it is a short mix.
    void begin(const QStringList &topics, Count until = Player::End);
    /// Ends the round, and leaves the answer hidden.
    void stop();
    const QStringList &topics() const { return m_topics; }
    /// Begins the round again, from where it began, on other topics.
    void setTopics(const QStringList &topics);

    /// Whether the steps to ask about have yet to arrive.
    bool isWaiting() const { return m_isOn && m_isDue; }
    const std::optional<Question> &question() const { return m_question; }
    bool isOpen() const { return m_question && !m_round[m_at].reply; }
    bool isJudged() const { return m_question && m_round[m_at].reply; }
    bool isScoring() const { return m_isScoring; }
    /// The question in hand, from 1, and how many the round has.
    int number() const { return m_at + 1; }
    int length() const { return int(m_round.size()); }
    int answered() const;
    int right() const;

    void pick(Cell cell);
    /// Judges the reply. For a question about cells, the value is not used.
    void answer(const QString &value = {});
    /// The clicker's move: to the answer, to the next question, or to the score. False if there is
    /// none left.
    bool advance();
    bool goBack();
    /// New rounds: of those that were wrong or skipped, and of later ones.
    void askMissedAgain();
    void askMore();

    void addTo(ClassView &view) const;

signals:
    void changed();

private:
    struct Turn
    {
        Count position = 0;
        std::optional<Reply> reply;
        bool isRight = false;
    };

    void plan();
    void ask(int index);
    void judge();
    void followPlayer();
    QString scoreText() const;

    Document &m_document;
    bool m_isOn = false;
    bool m_isDue = false;
    bool m_isScoring = false;
    bool m_hasHidden = false; ///< Whether the answer is hidden only for the round.
    QStringList m_topics;
    Count m_from = 0;
    Count m_until = Player::End;
    std::vector<Turn> m_round;
    int m_at = 0;
    std::optional<Question> m_question; ///< Set while the player stands at the turn in hand.
    Reply m_marked;                     ///< The cells picked so far.
    std::optional<Question> m_last;     ///< Stays on show under the score.
};

} // namespace gridstep
