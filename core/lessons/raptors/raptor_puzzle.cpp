#include "core/lessons/raptors/raptor_puzzle.h"

#include "core/input/character_grid.h"

namespace gridstep::raptors {
namespace {

/// Adds a cell to a list option, or takes it out. An option for one cell drops the old one.
void toggleIn(Options &options, const QString &id, Cell cell, bool holdsMany)
{
    std::vector<Cell> cells = cellsOf(options, id);
    if (std::erase(cells, cell) == 0) {
        cells.resize(holdsMany ? cells.size() : 0);
        cells.push_back(cell);
    }
    std::vector<Count> numbers;
    for (const Cell each : cells) {
        numbers.insert(numbers.end(), {each.y, each.x});
    }
    options.setNumbers(id, numbers);
}

} // namespace

std::vector<Cell> cellsOf(const Options &options, const QString &id)
{
    const std::vector<Count> numbers = options.numbers(id);
    std::vector<Cell> cells;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        cells.push_back({numbers[i + 1], numbers[i]});
    }
    return cells;
}

QString boardText(const Board &board)
{
    const Box box = board.box();
    QString text = QString(box.width(), u'.').append(u'\n').repeated(box.height());
    for (const Cell raptor : board.raptors()) {
        const Count line = board.rowZeroIsAtBottom ? box.high.y - raptor.y : raptor.y;
        text[line * (box.width() + 1) + raptor.x] = u'R';
    }
    return text;
}

RaptorPuzzle::RaptorPuzzle(Setup given, Board board)
    : Puzzle(std::move(given)),
      m_board(std::move(board)),
      m_raptors(m_board.raptors()),
      m_lines(m_board.box()),
      m_method(methodOf<MethodId>(setup())),
      m_directions(AllDirections.begin(), AllDirections.end()),
      m_guesses(cellsOf(options(), "guess"))
{
    for (const Cell raptor : m_raptors) {
        m_lines.add(raptor);
    }
    for (const Cell square : cellsOf(options(), "square")) {
        m_square = square;
    }
    if (const auto direction = parseDirection(options().text("direction"))) {
        m_directions = {*direction};
    }
    std::erase_if(m_guesses,
                  [this](Cell cell) { return !m_board.contains(cell) || m_board.hasRaptor(cell); });
}

Count RaptorPuzzle::countSafe() const
{
    // A raptor stands on its own lines, so it is never counted.
    Count safe = 0;
    for (Coordinate y = 0; y < m_board.box().height(); ++y) {
        std::uint16_t inRow = 0; // The narrower a sum, the more squares an instruction adds.
        for (Coordinate x = 0; x < m_board.box().width(); ++x) {
            inRow += m_lines.threaten({x, y}) ? 0 : 1;
        }
        safe += inRow;
    }
    return safe;
}

SafeSquares RaptorPuzzle::run(Recorder &record) const
{
    if (!looksOut()) {
        return m_method == MethodId::Cast ? castRays(m_board, record) : markLines(m_board, record);
    }
    Look along = m_method == MethodId::Eight ? lookWithEight : look;
    along = m_method == MethodId::Typo ? lookWithTypo : along;
    if (!showsAPart()) {
        return lookFromEachSquare(m_board, along, AllDirections, record);
    }

    if (!m_square) {
        lookFromEachSquare(m_board, along, m_directions, record);
    } else if (!m_board.hasRaptor(*m_square)) {
        lookFromOneSquare(m_board, *m_square, along, m_directions, record);
    }
    record.step(Event::Done);
    record.finish();
    Recorder aside = record.aside();
    // Every right method finds the same squares, and on a large board looking takes half a minute.
    return method().isFlawed ? lookFromEachSquare(m_board, along, AllDirections, aside)
                             : markLines(m_board, aside);
}

QString RaptorPuzzle::verdictOn(Cell square) const
{
    if (m_board.hasRaptor(square)) {
        return "raptor";
    }
    const auto seesOne = [&](Direction direction) {
        return m_board.raptorSeen(square, direction).has_value();
    };
    return std::any_of(m_directions.begin(), m_directions.end(), seesOne) ? "danger" : "safe";
}

Outcome RaptorPuzzle::solve(Recorder &record) const
{
    const auto safe = std::make_shared<const SafeSquares>(run(record));
    if (!showsAPart()) {
        record.step(Event::Done);
    }

    Outcome outcome{.answer = safe->has_value() ? QString::number((*safe)->size()) : "never ends"};
    if (method().isFlawed) {
        outcome.correct = QString::number(countSafe());
    }
    if (m_square) {
        outcome.details << phrase("%1: %2", name(*m_square), verdictOn(*m_square));
    }
    outcome.fields = [self = share(this), safe] {
        const Axes axes = axesOf(self->m_board);
        QJsonObject fields{
            {"safe", toJson(safe->has_value() ? (*safe)->cells() : std::vector<Cell>{}, axes)},
            {"raptors", toJson(self->m_raptors, axes)}};
        if (self->m_square) {
            fields["square"] = self->verdictOn(*self->m_square);
        }
        if (self->m_directions.size() == 1) {
            fields["direction"] = lettersOf(self->m_directions.front());
        }
        return fields;
    };
    return outcome;
}

bool RaptorPuzzle::grabs(const QString &brush, Cell cell) const
{
    return brush == "raptor" && m_board.contains(cell) && m_board.hasRaptor(cell);
}

std::optional<Scene> RaptorPuzzle::edit(const Stroke &stroke) const
{
    const Cell to = stroke.cells.back();
    if (stroke.brush != "raptor") {
        if (!m_board.contains(to)) {
            return std::nullopt;
        }
        Scene edited = scene();
        toggleIn(edited.options, stroke.brush, to, stroke.brush == "guess");
        return edited;
    }

    // A dragged raptor stays on the last free square that it passed over.
    const Cell from = stroke.cells.front();
    const auto landing = std::find_if(stroke.cells.rbegin(), stroke.cells.rend(), [&](Cell cell) {
        return m_board.contains(cell) && (cell == from || !m_board.hasRaptor(cell));
    });
    const bool isDrag = stroke.cells.size() > 1;
    if (!m_board.contains(from) || (isDrag && *landing == from)) {
        return std::nullopt;
    }
    Board board = m_board;
    board.squares[from] ^= 1;
    if (isDrag) {
        board.squares[*landing] = 1;
    }
    return editedScene(boardText(board));
}

std::optional<VisitRules> RaptorPuzzle::visitRules() const
{
    const auto self = share(this);
    return VisitRules{.box = m_board.box(),
                      .isOpen = [self](Cell cell) { return self->isSafe(cell); },
                      .whyBlocked =
                          [self](Cell cell) {
                              if (!self->m_board.contains(cell)) {
                                  return phrase("is off the board");
                              }
                              if (self->m_board.hasRaptor(cell)) {
                                  return phrase("holds a raptor");
                              }
                              const std::vector<Ray> threats = self->threatsTo(cell);
                              return threats.empty()
                                         ? QString()
                                         : phrase("is not safe: the raptor at %1 threatens it",
                                                  name(threats.front().cells.front()));
                          }};
}

} // namespace gridstep::raptors
