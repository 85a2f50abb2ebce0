#include "core/lessons/raptors/reader.h"

#include "core/input/character_grid.h"
#include "core/input/limits.h"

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

Result<Grid<std::uint8_t>> readFen(const TextLine &line, QStringList &notices)
{
    const QRegularExpressionMatch match = findFen(line.text);
    Grid<std::uint8_t> board(ChessSide, ChessSide);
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
                return error(phrase("this rank has %1, not 8", counted(at.x, "square", "squares")));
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
    notices << (others == 0 ? phrase("Read the queens of a FEN position.")
                            : phrase("Read the queens of a FEN position; %1 left out.",
                                     counted(others, "other piece was", "other pieces were")));
    return board;
}

} // namespace

Result<Grid<std::uint8_t>> readBoard(const QString &text, QStringList &notices)
{
    const auto lines = gridLines(text, notices);
    if (!lines) {
        return lines.error();
    }
    if (lines->size() == 1 && findFen(lines->front().text).hasMatch()) {
        return readFen(lines->front(), notices);
    }
    return readOccupancy(*lines, "RQ#", limits::RaptorSquares);
}

} // namespace gridstep::raptors
