#include "core/run/budget.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gridstep {
namespace {

void dropRunsOf(Player &player)
{
    player.giveWay();
#ifdef __GLIBC__
    malloc_trim(0); // Otherwise the allocator keeps a fifth of a large run's memory for itself.
#endif
}

} // namespace

void Budget::show(Player &player)
{
    if (std::erase(m_players, &player) == 0) {
        connect(&player, &Player::progressed, this, &Budget::share);
    }
    m_players.insert(m_players.begin(), &player);
    share();
    player.comeBack();
}

void Budget::share()
{
    // Small runs always stay, as dropping them would gain nothing.
    constexpr Count LeastRoom = 4 * limits::Megabyte;
    Count room = std::max(m_bytes - m_players.front()->bytes(), LeastRoom);
    for (Player *hidden : std::span(m_players).subspan(1)) {
        // A run that is still going would take a core from the one on show.
        if (!hidden->hasGivenWay() && (hidden->isRunning() || hidden->bytes() > room)) {
            dropRunsOf(*hidden);
        }
        room -= hidden->bytes();
    }
}

} // namespace gridstep
