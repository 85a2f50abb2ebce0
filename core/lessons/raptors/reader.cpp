#include "core/lessons/raptors/board.h"

#include "core/input/character_grid.h"

#include <QRegularExpression>

namespace gridstep::raptors {
namespace {

constexpr Count ChessSide = 8;

/// The placement field of a line that sets out to be FEN: ranks with slashes between them.
QRegularExpressionMatch findFen(QStringView line)
{
    static const QRegularExpression placement(R"([^\s"/]*(?:/[^\s"/]*){3,})");
    const QString start = line.left(400).toString();
    return start.contains("://") || !start.contains(u'/') ? QRegularExpressionMatch()
                                                          : placement.match(start);
}

Failure readFen(const TextLine &line, Input &input)
{
    const QRegularExpressionMatch match = findFen(line.text);
    TileCells board(ChessSide, ChessSide);
    Cell at;
    Count others = 0;
    Count column = match.capturedStart();
    const QString ranks = match.captured() + u'/';
    for (const QChar c : ranks) {
        const auto error = [&line, place = ++column](const QString &cause) {
            return Error{cause, line.number, place};
        };
        if (at.y == ChessSide) {
            return error(phrase("a FEN position has 8 ranks, and this has more"));
        }
        if (c == u'/') {
            if (at.x != ChessSide) {
                return error(plural("this rank has %n squares, not 8",
                                    "this rank has %n square, not 8", at.x));
            }
            at = {0, at.y + 1};
        } else if (c >= u'1' && c <= u'8') {
            at.x += c.digitValue();
        } else if (!QStringView(u"QKRBNP").contains(c.toUpper())) {
            return error(phrase("%1 is not a piece or a count of empty squares", quoted(c)));
        } else {
            if (c.toUpper() != u'Q') {
                ++others;
            } else if (board.contains(at)) {
                board[at] = 1;
            }
            ++at.x;
        }
    }
    if (at.y != ChessSide) {
        return Error{phrase("a FEN position has 8 ranks, and this has %1", at.y), line.number,
                     column};
    }
    input.notices << (others == 0
                          ? phrase("Read the queens of a FEN position.")
                          : plural(
                                "Read the queens of a FEN position; %n other pieces were left out.",
                                "Read the queens of a FEN position; %n other piece was left out.",
                                others));
    input.model = std::make_shared<TileGrid>(Tiles, std::move(board));
    return std::nullopt;
}

} // namespace

Failure readBoard(Input &input)
{
    const auto lines = gridLines(input.text, input.notices);
    if (!lines) {
        return lines.error();
    }
    const bool isFen = lines->size() == 1 && findFen(lines->front().text).hasMatch();
    return isFen ? readFen(lines->front(), input) : readTiles(input, *lines, Tiles);
}

} // namespace gridstep::raptors
