#include "core/lessons/raptors/board.h"

#include "core/kit/grid_reader.h"

#include <QRegularExpression>
#include <utility>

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
    Count column = line.cut + match.capturedStart();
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

bool namesSquares(const TextLine &line)
{
    static const QRegularExpression squares(R"(^(?:[a-z ]+:)?\W*(?:Q?[a-z]\d\d?(?:\W+|$))*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return line.text.size() < 1000
           && (isBlank(line.text)
               || std::ranges::any_of(
                   line.text, [](QChar c) { return c.isDigit(); }))
           && squares.match(line.text.toString()).hasMatch();
}

/// Squares as chess names them: a1 is the bottom left of eight by eight.
Failure readSquares(const TextLines &lines, Input &input)
{
    static const QRegularExpression square(R"(([a-z])(\d+))",
                                           QRegularExpression::CaseInsensitiveOption);
    TileCells board(ChessSide, ChessSide);
    for (const TextLine &line : lines) {
        for (const auto &match : square.globalMatch(line.text.toString())) {
            const Cell cell{match.captured(1)[0].toLower().unicode() - u'a',
                            ChessSide - match.captured(2).toInt()};
            if (!board.contains(cell) || std::exchange(board[cell], 1) != 0) {
                return Error{board.contains(cell)
                                 ? phrase("%1 is named twice", match.captured())
                                 : phrase("%1 is off a chessboard, which runs from a1 to h8",
                                          match.captured()),
                             line.number, line.cut + match.capturedStart() + 1};
            }
        }
    }
    input.notices << phrase("Read a list of squares on a chessboard, with a1 at the bottom left.");
    input.model = std::make_shared<TileGrid>(Tiles, std::move(board));
    return std::nullopt;
}

} // namespace

Failure readBoard(Input &input)
{
    QStringList notices;
    if (const auto found =
            input.text.size() < 20'000
                ? gridTextOf(input.text, {.isOfOldScene = input.isOfOldScene()}, notices)
                : Error{};
        found && !input.given.has(Pieces.id)) {
        const TextLines &lines = found->rows;
        const bool isFen = lines.size() == 1 && findFen(lines.front().text).hasMatch();
        if (isFen || std::ranges::all_of(lines, namesSquares)) {
            input.notices << notices;
            return isFen ? readFen(lines.front(), input) : readSquares(lines, input);
        }
    }
    Failure failure = readTiles(input, Tiles);
    if (std::ranges::any_of(
            input.symbols,
            [](const Symbol &symbol) { return symbol.character == U'#' && symbol.meaning == 0; })
        && !input.given.has(Pieces.id)) {
        input.inVersion1.set(Pieces.id, "RQrq#");
    }
    return failure;
}

} // namespace gridstep::raptors
