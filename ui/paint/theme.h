#pragma once

#include "core/frame/role.h"

#include <QColor>
#include <QFont>

#include <array>

namespace gridstep {

enum class Shape : std::uint8_t { Tile, Disc, Octagon, Framed, Folded };

/// What tells a role apart without its colour. It is the same in every theme.
struct Form
{
    Shape shape = Shape::Tile;
    const char *art = nullptr; ///< A drawing under resources/art, unless a lesson gives its own.
    bool hidesText = false;
};
Form formOf(Role role);

/// A role's colours.
struct Look
{
    QColor fill;
    QColor ink;  ///< Text on the fill.
    QColor line; ///< Its drawing, and its rays and outlines.
    QColor afar; ///< Where a cell is a few pixels or less.
};

struct Theme
{
    QString id;
    QColor window;
    QColor card;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor accentWash;
    QColor litLine;
    QColor error;
    QColor beam;     ///< A beacon's rays.
    QColor gridLine; ///< Invalid where the gaps between cells are enough.
    std::array<Look, RoleCount> looks;

    const Look &operator[](Role role) const { return looks[int(role)]; }
};

/// Light, dark, high contrast, and black and white for paper.
const std::array<Theme, 4> &themes();
/// The light theme if there is none of that id.
const Theme &themeNamed(const QString &id);

/// A theme and a size of text.
struct Style
{
    const Theme *theme = &themes().front();
    double em = 15;   ///< Ordinary text, in pixels. Other sizes are multiples of it.
    double least = 0; ///< No type is smaller than this.

    QFont sans(double size = 1, QFont::Weight weight = QFont::Normal) const;
    QFont mono(double size = 1, QFont::Weight weight = QFont::Normal) const;
};

} // namespace gridstep
