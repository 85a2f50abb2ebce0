#pragma once

#include "ui/document/document.h"

namespace gridstep {

/// Stops the run before its decisions, asks the class, and keeps the score.
class Quiz : public QObject
{
    Q_OBJECT

public:
    explicit Quiz(Document &document);

    bool isOn() const { return m_isOn; }
    void setOn(bool on);
    /// Whether the method in use has anything to ask.
    bool hasQuestions() const;

    const std::optional<Question> &question() const { return m_question; }
    bool isOpen() const { return m_question && !m_isJudged; }
    bool isJudged() const { return m_question && m_isJudged; }
    int asked() const { return m_asked; }
    int right() const { return m_right; }

    void pick(Cell cell);
    /// Judges the reply. For a question about cells, the value is not used.
    void answer(const QString &value = {});
    /// Takes the step that was asked about.
    void proceed();
    void nextQuestion();

    /// Hides what would give answers away, in frames of the document's runs.
    std::function<void(std::vector<Frame> &)> classView() const;

signals:
    void changed();

private:
    std::optional<Question> questionAfter(Count position);
    void drop();

    Document &m_document;
    bool m_isOn = false;
    std::optional<Question> m_question;
    Count m_position = -1;
    Reply m_reply;
    bool m_isJudged = false;
    int m_asked = 0;
    int m_right = 0;
};

} // namespace gridstep
