#pragma once

#include "core/run/player.h"

namespace gridstep {

/// One budget of memory for all of a window's runs. The player on show takes what it needs, and
/// hidden ones keep their runs in what is left, the most recently shown first.
class Budget : public QObject
{
    Q_OBJECT

public:
    static constexpr Count UsualBytes = 600 * limits::Megabyte;

    void setBytes(Count bytes) { m_bytes = bytes; }

    /// Makes this the player on show, and brings its runs back if they gave way. It must stay alive
    /// for as long as any other player does.
    void show(Player &player);

private:
    void share();

    Count m_bytes = UsualBytes;
    std::vector<Player *> m_players; ///< The most recently shown first.
};

} // namespace gridstep
