#pragma once

#include "ui/document/saving.h"
#include "ui/widgets/appearance.h"

class QWidget;

namespace gridstep {

/// Puts the questions about saving to the user.
class SaveDialogs : public Questions
{
public:
    SaveDialogs(QWidget &window, const Appearance &appearance, const Session &session)
        : m_window(window), m_appearance(appearance), m_state(session.state())
    {}

    bool mayInterrupt() const override { return !m_appearance.isPresenting(); }
    Keep whetherToSave(PieceId id) override;
    QString whereToSave(PieceId id) override;
    Clash whetherToReplace(const QString &path) override;
    void tellNotSaved(const Error &error) override;

private:
    QWidget &m_window;
    const Appearance &m_appearance;
    const State &m_state;
};

} // namespace gridstep
