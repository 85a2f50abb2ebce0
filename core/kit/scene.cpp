#include "core/kit/scene.h"

#include "core/kit/tiles.h"

namespace gridstep {

QString Input::asText() const
{
    const TileGrid *grid = gridOf(*this);
    return grid != nullptr && text.isEmpty() ? grid->text(implied) : text;
}

bool Input::operator==(const Input &other) const
{
    if (name != other.name) {
        return false;
    }
    // Slides share their input, and there may be thousands of them.
    if (!text.isEmpty() && text.isSharedWith(other.text)) {
        return true;
    }
    if (model && model == other.model) {
        return implied == other.implied;
    }
    const TileGrid *grid = gridOf(*this);
    const TileGrid *otherGrid = gridOf(other);
    if (grid == nullptr || otherGrid == nullptr) {
        return asText() == other.asText();
    }
    return implied == other.implied && grid->cells == otherGrid->cells
           && (grid->numbers == otherGrid->numbers || grid->text({}) == otherGrid->text({}));
}

} // namespace gridstep
