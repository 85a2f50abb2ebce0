#include "core/lesson/worksheet.h"

#include "core/grid/random.h"
#include "core/lesson/puzzle.h"
#include "core/text/phrase.h"

namespace gridstep {
namespace {

constexpr int MostDraws = 3000;

QString commandFor(const Lesson &lesson, const Scene &wishes, Count code)
{
    QString command =
        QStringLiteral("gridstep %1 --exercise %2").arg(lesson.id, QString::number(code));
    if (!wishes.methods.isEmpty()) {
        command += " --method " + wishes.methods.front();
    }
    for (const Option &option : lesson.options) {
        const QString value = wishes.options.text(option.id);
        if (!value.isEmpty() && value != "false" && !option.tiedToInput) {
            command += " --" + option.id + (option.kind == OptionKind::Flag ? "" : u' ' + value);
        }
    }
    return command;
}

} // namespace

std::map<Cell, Count> numberCells(const Trace &trace, std::string_view event)
{
    std::map<Cell, Count> order;
    for (Count index = 0; index < trace.size(); ++index) {
        const Step step = trace.step(index);
        if (const auto cell = trace.cellOf(step); cell && trace.kindOf(step).name == event) {
            order.emplace(*cell, order.size() + 1);
        }
    }
    return order;
}

Result<Exercise> exerciseFor(const Lesson &lesson, Scene wishes, Count code)
{
    // Preparing checks the wishes, and gives each its one spelling.
    const auto checked = prepare(lesson, lesson.withInput(std::move(wishes), std::nullopt), false);
    if (!checked) {
        return checked.error();
    }
    Random random(code);
    for (int draw = 0; draw < MostDraws; ++draw) {
        if (auto exercise = lesson.exercise((*checked)->scene(), random)) {
            return std::move(*exercise);
        }
    }
    return Error{phrase(
        "these options give no exercise that can be done by hand in minutes; leave some out")};
}

Result<Worksheet> drawWorksheet(const Lesson &lesson, const Scene &wishes, Count count, Count seed)
{
    Worksheet sheet{&lesson, seed};
    Random random(seed);
    for (int repeats = 0; std::ssize(sheet.items) < count;) {
        const Count code = random.between(100'000, 999'999);
        auto exercise = exerciseFor(lesson, wishes, code);
        if (!exercise) {
            return exercise.error();
        }
        const auto isSame = [&exercise](const Worksheet::Item &item) {
            return item.exercise.scene == exercise->scene;
        };
        if (std::none_of(sheet.items.begin(), sheet.items.end(), isSame)) {
            sheet.items.push_back({std::move(*exercise), commandFor(lesson, wishes, code)});
        } else if (++repeats == MostDraws) {
            return Error{phrase("these options give only %1 different exercises; ask for fewer",
                                Count(sheet.items.size()))};
        }
    }
    return sheet;
}

} // namespace gridstep
