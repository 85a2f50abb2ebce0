#include "core/lessons/minefield/field_puzzle.h"

#include "core/lessons/minefield/ground.h"

namespace gridstep::minefield {
namespace {

QString digitsAdded(Cell cell)
{
    const QString digits = QString::number(std::abs(cell.x)) + QString::number(std::abs(cell.y));
    constexpr qsizetype MostSpeltOut = 8;
    const QString terms = digits.size() <= MostSpeltOut
                              ? digits.split(QString(), Qt::SkipEmptyParts).join(" + ")
                              : phrase("%1 + %2", digitSum(cell.x), digitSum(cell.y));
    return phrase("%1 = %2", terms, digitSum(cell));
}

/// The array that a program would use: the edge, or else one just large enough.
Box arrayFor(const Rules &rules, const Box &region)
{
    return rules.edge.value_or(region);
}

Setup withArrayNotice(Setup setup, const Box &array)
{
    if (setup.options.text("rulers") == "array") {
        const auto shift = [](const char *axis, Coordinate low) {
            return QStringLiteral("%1 %2 %3")
                .arg(axis, low > 0 ? "−" : "+", QString::number(std::abs(low)));
        };
        setup.notices << phrase(
            "(x, y) is [%1][%2], so y runs downwards. The array needs %3 by %4 entries.",
            shift("x", array.low.x), shift("y", array.low.y), array.width(), array.height());
    }
    return setup;
}

} // namespace

FieldPuzzle::FieldPuzzle(Setup setup, const Rules &rules, const Box &region)
    : Puzzle(withArrayNotice(std::move(setup), arrayFor(rules, region))), m_rules(rules)
{
    constexpr Count SmallEdge = 61;
    const bool showsEdge =
        rules.edge && std::max(rules.edge->width(), rules.edge->height()) <= SmallEdge;
    m_board.bounds = rules.edge.value_or(WholePlane);
    m_board.extent =
        showsEdge ? m_board.bounds
                  : region.grown(1).united(Box::around(rules.start, 3)).intersected(m_board.bounds);
    m_board.ground = mineGround(rules.limit);
    m_board.axes.yUp = options().text("rulers") != "array";
    if (!m_board.axes.yUp) {
        m_board.axes.arrayStart = arrayFor(rules, region).low;
    }
    if (options().text("labels") == "sums") {
        m_board.text = [](Cell cell, bool) { return CellText{QString::number(digitSum(cell))}; };
    }
    m_board.explain = [rules, axes = m_board.axes](Cell cell) {
        const QString place = axes.arrayStart
                                  ? phrase("%1 is %2", axes.nameOf(cell), pairText(cell.x, cell.y))
                                  : axes.nameOf(cell);
        return phrase(rules.isMine(cell) ? "%1: %2, a mine" : "%1: %2, safe", place,
                      digitsAdded(cell));
    };
}

void FieldPuzzle::conceal(Frame &frame) const
{
    frame.picture.ground = groundOf([](Cell) { return Role::Open; });
    frame.picture.explain = [axes = m_board.axes](Cell cell) { return axes.nameOf(cell); };
    if (frame.picture.text) {
        frame.picture.text = [text = frame.picture.text, marks = frame.picture.marks](Cell cell,
                                                                                      bool roomy) {
            return marks.at(cell) == Role::None ? CellText{} : text(cell, roomy);
        };
    }
}

std::optional<Scene> FieldPuzzle::edit(const Stroke &stroke) const
{
    const Cell cell = stroke.cells.back();
    if (stroke.brush != "start" || !m_board.bounds.contains(cell)) {
        return std::nullopt;
    }
    Scene edited = scene();
    edited.options.setNumbers("start", {cell.x, cell.y});
    return edited;
}

QString FieldPuzzle::whyMine(Cell cell) const
{
    return phrase("%1 is a mine: its digits add up to %2, and the limit is %3.", name(cell),
                  digitSum(cell), m_rules.limit);
}

QString FieldPuzzle::startIsMine() const
{
    return phrase("The start %1 Nothing can be reached.", whyMine(m_rules.start));
}

QString FieldPuzzle::sumBeside(Cell cell) const
{
    return phrase(m_rules.isMine(cell) ? "%1,  over %2" : "%1,  within %2", digitsAdded(cell),
                  m_rules.limit);
}

void FieldPuzzle::answerCell(
    Outcome &outcome,
    const std::function<CellState(const QString &, const QString &)> &stateOf) const
{
    const QStringList asked = options().text("cell").split(u',');
    if (asked.size() == 2) {
        const QString state =
            std::array{"mine", "cut-off", "reachable"}[int(stateOf(asked[0], asked[1]))];
        outcome.details << phrase("(%1, %2): %3", asked[0], asked[1], state);
        outcome.fields = [state] { return QJsonObject{{"cell", state}}; };
    }
}

} // namespace gridstep::minefield
