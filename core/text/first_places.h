#pragma once

#include <QStringView>

#include <span>
#include <vector>

namespace gridstep {

/// For each word of a list, the place in the list where it first stands.
std::vector<std::uint32_t> firstPlacesOf(std::span<const QStringView> words);

} // namespace gridstep
