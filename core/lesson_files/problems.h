#pragma once

#include "core/kit/grid_problem.h"

// The two kinds of input that a lesson's file can have.

namespace gridstep::lesson_files {

/// A grid of the file's `CELLS`.
class OfCells : public GridProblem
{
public:
    explicit OfCells(Setup setup) : GridProblem(std::move(setup), {.rowFirst = true}) {}

    Picture board() const override;
    bool takesAnyAnswer() const override { return true; }
    QMap<QString, LegendEntry> kinds() const override;
};

/// Any text. Its board is found as any program's is.
class OfText : public Problem
{
public:
    using Problem::Problem;

    Picture board() const override { return {.axes = {.rowFirst = true}, .ground = plainGround()}; }
    /// A stroke's `typed` is the whole new input.
    std::optional<Scene> edit(const Stroke &stroke) const override;
    std::optional<Structure> inputShown(const std::vector<TextSpan> &lit) const override;
    Result<QString> plainText() const override;
    QJsonArray arguments(bool isRowFirst) const override;
    bool takesAnyAnswer() const override { return true; }
};

/// A text that is a line a row, and nothing else.
Result<TileCells> cellsIn(const QString &text, const TileSet &set);
/// Any other is read as a built-in lesson's is.
[[nodiscard]] Failure readGrid(Input &input, const TileSet &set);
[[nodiscard]] Failure readText(Input &input);

} // namespace gridstep::lesson_files
