#include "ui/paint/theme.h"

#include <cmath>

namespace gridstep {
namespace {

struct Row
{
    Role role;
    QRgb fill, ink, line, afar;
};

/// The looks of a ramp's two ends.
using Ramp = std::array<Row, 2>;

QColor mixed(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

/// The hues are washed with the card's colour, so that the same ink can be read on each.
std::array<Look, RoleCount> looksOf(std::initializer_list<Row> rows,
                                    std::initializer_list<Ramp> ramps)
{
    constexpr std::array<QRgb, Tones> Hues{0x12b5c4, 0x2a9be0, 0x1fb35c, 0xd668a6,
                                           0x8a6fe8, 0xee5d4a, 0x9cb82a};
    std::array<Look, RoleCount> looks;
    for (const Row &row : rows) {
        looks[int(row.role)] = {row.fill, row.ink, row.line, row.afar};
    }
    const Look plain = looks[int(Role::None)];
    for (int tone = 0; tone < Tones; ++tone) {
        const float share = float(tone) / (Tones - 1);
        for (const auto &[low, high] : ramps) {
            looks[int(low.role) + tone] = {mixed(low.fill, high.fill, share), low.ink, low.line,
                                           mixed(low.afar, high.afar, share)};
        }
        looks[int(hueOf(tone))] = {mixed(plain.fill, Hues[tone], 0.48F), plain.ink,
                                   mixed(Hues[tone], plain.ink, 0.45F), Hues[tone]};
    }
    // A colour that is asked for by its name is the same in every theme, but for black.
    constexpr std::array<QRgb, PaintNames.size() - 1> Paints{0xc8372d, 0xf79646, 0xf5e27a, 0x5cbf7a,
                                                             0x0f7c86, 0x2f6fd0, 0x7a55c7, 0xf2a6cf,
                                                             0x7a5230, 0xd9c29a, 0xaab2bf};
    for (int role = int(Role::Paint); const QRgb fill : Paints) {
        const QColor ink = qGray(fill) < 128 ? 0xffffff : 0x1b222d;
        looks[role++] = {fill, ink, ink, fill};
    }
    looks[int(Role::Paint) + Paints.size()] = looks[int(Role::Blocked)];
    return looks;
}

// The hues are from the Okabe–Ito palette, lightened for fills and darkened for lines.
Theme light()
{
    using enum Role;
    constexpr QRgb Ink = 0x1b222d;
    constexpr QRgb White = 0xffffff;
    return {.id = "light",
            .window = 0xf5f6f8,
            .card = White,
            .border = 0xdde1e8,
            .text = Ink,
            .muted = 0x555f70,
            .accent = 0x006aa6,
            .onAccent = White,
            .accentWash = 0xe2f0f9,
            .litLine = 0xfff0c9,
            .error = 0xb03a00,
            .beam = 0xd9732f,
            .looks = looksOf(
                {
                    {None, White, Ink, Ink, White},
                    {Ground, 0xf1f3f6, 0x555f70, 0x343d4c, 0xf6f7f9},
                    {GroundDark, 0xe2e6ec, 0x555f70, 0x343d4c, 0xeceff3},
                    {Hazard, 0xd3d8e0, 0x4a5363, 0x555f70, 0xd3d8e0},
                    {Mine, 0x687285, White, 0x9ba4b4, 0x59637a},
                    {CutOff, 0xfbd3e9, Ink, 0xa8296f, 0xffd3ec},
                    {Bad, 0xfce3d5, Ink, 0xc24a00, 0xf0c6ae},
                    {Blocked, 0x3a4354, White, 0x3a4354, 0x3a4354},
                    {Costly, 0xdde3b8, Ink, 0x5f6b14, 0xb4bf68},
                    {Rough, 0xefe6d6, Ink, 0x6f5a33, 0xe3d3b5},
                    {Steep, 0xd9c29a, Ink, 0x5c4722, 0xbf9f66},
                    {Water, 0xc9eef0, Ink, 0x0b7680, 0x7fd0d6},
                    {Frontier, 0xffcd55, Ink, 0xa86f00, 0xf5a300},
                    {Done, 0x9fd0f1, Ink, 0x0072b2, 0x4aa8e2},
                    {Current, 0x0072b2, White, 0x0072b2, 0x003e63},
                    {Path, 0xf3cfe4, Ink, 0x9c2a6e, 0xc2187a},
                    {Start, 0x007a5a, White, White, 0x007a5a},
                    {Goal, 0xb84400, White, White, 0xb84400},
                    {Good, 0xc6eddd, Ink, 0x007a5a, 0x009e73},
                    {Piece, 0xffd97d, Ink, Ink, Ink},
                    {Mover, 0xf1f3f6, Ink, 0x45309c, 0x45309c},
                    {Ghost, 0xf1f3f6, 0x555f70, 0x7d8797, 0x9aa3b1},
                    {Gap, 0xffe9b3, Ink, 0xa86f00, 0xffd97d},
                    {Point, 0x343d4c, White, 0x6b7585, 0x343d4c},
                    {Guess, 0xe6dcfa, 0x45309c, 0x5b3fc0, 0x5b3fc0},
                    {Wrong, 0xb84400, White, 0xc24a00, 0xd55e00},
                    {Missed, 0xe3f6ee, Ink, 0x007a5a, 0x00b383},
                },
                {
                    Ramp{{{Sand, 0xf5f0e6, Ink, 0x5c4722, 0xf5ecd9},
                          {Sand, 0xcdb283, Ink, 0, 0x8a6a30}}},
                    Ramp{{{Depth, 0xdceefa, Ink, 0x0072b2, 0xd4ecfb},
                          {Depth, 0x7dbce6, Ink, 0, 0x00497a}}},
                    Ramp{{{Heat, 0xfff3d6, Ink, 0xc24a00, 0xffe9a8},
                          {Heat, 0xf4704e, Ink, 0, 0xb3200a}}},
                })};
}

Theme dark()
{
    using enum Role;
    constexpr QRgb Ink = 0xeef1f6;
    constexpr QRgb Night = 0x10141b;
    return {.id = "dark",
            .window = Night,
            .card = 0x191f29,
            .border = 0x313a49,
            .text = Ink,
            .muted = 0xa5afbf,
            .accent = 0x62bbee,
            .onAccent = Night,
            .accentWash = 0x1b3a50,
            .litLine = 0x453a18,
            .error = 0xff9d66,
            .beam = 0xe08445,
            .looks = looksOf(
                {
                    {None, 0x191f29, Ink, Ink, 0x191f29},
                    {Ground, 0x242c39, 0xa5afbf, 0xc9d1de, 0x1d2430},
                    {GroundDark, 0x303a4a, 0xb4bdcb, 0xc9d1de, 0x262e3b},
                    {Hazard, 0x434d5e, 0xc9d1de, 0xa5afbf, 0x3b4454},
                    {Mine, 0x7a8599, Night, 0x4b5566, 0x7a8599},
                    {CutOff, 0x6b2a52, Ink, 0xffa3d6, 0x3a1730},
                    {Bad, 0x4d2a18, Ink, 0xff9152, 0x633a23},
                    {Blocked, 0x9aa5b8, Night, 0x9aa5b8, 0x8792a5},
                    {Costly, 0x454c1f, Ink, 0xc3d060, 0x6b7530},
                    {Rough, 0x3d382e, Ink, 0xd9c29a, 0x463e2f},
                    {Steep, 0x5e4e30, Ink, 0xe8d6b5, 0x78623a},
                    {Water, 0x12454b, Ink, 0x6fd6de, 0x1b6f78},
                    {Frontier, 0xf2b93b, Night, 0xf2b93b, 0xffb81f},
                    {Done, 0x175d8a, Ink, 0x62bbee, 0x2f8fca},
                    {Current, 0x7cc8f4, Night, 0x7cc8f4, 0xffffff},
                    {Path, 0x6b2a52, Ink, 0xffa3d6, 0xff7ac4},
                    {Start, 0x3fd0a4, Night, Night, 0x3fd0a4},
                    {Goal, 0xff9152, Night, Night, 0xff9152},
                    {Good, 0x14503f, Ink, 0x56e0b5, 0x3fd0a4},
                    {Piece, 0xf2b93b, Night, Night, 0xffd166},
                    {Mover, 0x242c39, Ink, 0xd2c4ff, 0xd2c4ff},
                    {Ghost, 0x242c39, 0xa5afbf, 0x7d8797, 0x6b7585},
                    {Gap, 0x3f3410, Ink, 0xf2b93b, 0x8a6d1c},
                    {Point, 0xd5dce8, Night, 0x98a3b5, 0xd5dce8},
                    {Guess, 0x43357a, Ink, 0xc3b0ff, 0xc3b0ff},
                    {Wrong, 0xff9152, Night, 0xff9152, 0xff7a2e},
                    {Missed, 0x17372f, Ink, 0x56e0b5, 0x3fd0a4},
                },
                {
                    Ramp{{{Sand, 0x2e2d2b, Ink, 0xe8d6b5, 0x2b2823},
                          {Sand, 0x705c36, Ink, 0, 0xc4a468}}},
                    Ramp{{{Depth, 0x173449, Ink, 0x62bbee, 0x143650},
                          {Depth, 0x1a6a9e, Ink, 0, 0x8fd4ff}}},
                    Ramp{{{Heat, 0x45381c, Ink, 0xff9152, 0x54421a},
                          {Heat, 0xb83214, Ink, 0, 0xff5a2e}}},
                })};
}

/// The light theme pushed to black on white, with every cell outlined.
Theme highContrast()
{
    Theme theme = light();
    theme.id = "contrast";
    theme.window = Qt::white;
    theme.border = theme.text = theme.muted = theme.gridLine = Qt::black;
    theme.accent = 0x003f7a;
    theme.litLine = 0xffe14d;
    theme.error = theme.beam = 0x8a2500;
    for (Look &look : theme.looks) {
        const bool isDeep = look.ink == Qt::white;
        look.fill = isDeep ? look.fill.darker(150) : look.fill;
        look.ink = isDeep ? Qt::white : Qt::black;
        look.line = look.line == Qt::white ? look.line : look.line.darker(150);
    }
    for (const auto &[role, fill] : {std::pair(Role::Ground, 0xffffff),
                                     {Role::Hazard, 0xb4b4b4},
                                     {Role::Done, 0x8fd0ff},
                                     {Role::Frontier, 0xffd21f}}) {
        theme.looks[int(role)].fill = QRgb(fill);
    }
    theme.looks[int(Role::Mine)].line = light()[Role::Mine].line;
    return theme;
}

Theme paper()
{
    Theme theme = highContrast();
    theme.id = "print";
    theme.looks[int(Role::Hazard)].fill = theme.looks[int(Role::Good)].fill = 0xcccccc;
    theme.looks[int(Role::Mine)] = theme.looks[int(Role::Hazard)]; // It is written on.
    theme.looks[int(Role::Current)].fill = 0x666666;
    for (const Role plain : {Role::GroundDark, Role::Bad, Role::Piece, Role::CutOff}) {
        theme.looks[int(plain)].fill = Qt::white;
    }
    // What a lesson's file has coloured is written on.
    for (int role = int(Role::Paint); role + 1 < int(Role::Sand); ++role) {
        Look &look = theme.looks[role];
        look.fill = look.afar = mixed(look.afar, Qt::white, 0.6F);
        look.ink = look.line = Qt::black;
    }
    const auto bleach = [](std::initializer_list<QColor *> colours) {
        for (QColor *colour : colours) {
            *colour = QColor(qGray(colour->rgb()), qGray(colour->rgb()), qGray(colour->rgb()));
        }
    };
    for (Look &look : theme.looks) {
        bleach({&look.fill, &look.line, &look.afar});
    }
    bleach({&theme.accent, &theme.accentWash, &theme.litLine, &theme.error, &theme.beam});
    return theme;
}

QFont fontOf(const QStringList &families, QFont::StyleHint hint, double pixels,
             QFont::Weight weight)
{
    QFont font(families, -1, weight);
    font.setStyleHint(hint, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(std::max(1, int(std::lround(pixels))));
    return font;
}

} // namespace

Form formOf(Role role)
{
    switch (role) {
    case Role::Hazard:
        return {Shape::Octagon};
    case Role::Mine:
        return {Shape::Tile, "mine"};
    case Role::CutOff:
        return {Shape::Tile, "cut-off"};
    case Role::Frontier:
    case Role::Point:
    case Role::Start:
        return {Shape::Disc};
    case Role::Path:
    case Role::Guess:
        return {Shape::Framed};
    case Role::Goal:
        return {Shape::Disc, nullptr, true};
    case Role::Good:
        return {Shape::Tile, "tick", true};
    case Role::Bad:
        return {Shape::Tile, "cross", true};
    case Role::Piece:
    case Role::Mover:
        return {Shape::Tile, nullptr, true};
    case Role::Wrong:
        return {Shape::Tile, "wrong", true};
    case Role::Missed:
        return {Shape::Tile, "ring"};
    default:
        // The ramps and the hues of a run have a folded corner, and those of the ground none.
        return {role >= Role::Depth && role < Role::Frontier ? Shape::Folded : Shape::Tile};
    }
}

const std::array<Theme, 4> &themes()
{
    static const std::array all{light(), dark(), highContrast(), paper()};
    return all;
}

const Theme &themeNamed(const QString &id)
{
    for (const Theme &theme : themes()) {
        if (theme.id == id) {
            return theme;
        }
    }
    return themes().front();
}

QFont Style::sans(double size, QFont::Weight weight) const
{
    static const QStringList families{"Inter", "sans-serif"};
    return fontOf(families, QFont::SansSerif, std::max(em * size, least), weight);
}

QFont Style::mono(double size, QFont::Weight weight) const
{
    static const QStringList families{"JetBrains Mono", "Menlo", "Consolas", "monospace"};
    QFont font = fontOf(families, QFont::Monospace, std::max(em * size, least), weight);
    // Ligatures would turn != into a sign that no student can type.
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

} // namespace gridstep
