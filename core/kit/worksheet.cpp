#include "core/kit/worksheet.h"

#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "core/text/phrase.h"

namespace gridstep {
namespace {

constexpr int MostDraws = 3000;

QString commandFor(const Lesson &lesson, const Scene &choices, Count code)
{
    QString command =
        QStringLiteral("gridstep %1 --exercise %2").arg(lesson.id, QString::number(code));
    if (!choices.methods.isEmpty()) {
        command += " --method " + choices.methods.front();
    }
    for (const Option &option : lesson.options) {
        const QString value = choices.options.text(option.id);
        if (!value.isEmpty() && value != "false" && !option.tiedToInput) {
            command +=
                QString(" --") + option.id + (option.kind == OptionKind::Flag ? "" : u' ' + value);
        }
    }
    return command;
}

} // namespace

Result<Exercise> exerciseFor(const Lesson &lesson, Scene choices, Count code)
{
    if (lesson.exercise == nullptr) {
        return Error{phrase("%1 has no exercises", lesson.id)};
    }
    // Preparing checks the choices, and gives each its one spelling.
    const auto checked = prepare(lesson, lesson.withInput(std::move(choices), std::nullopt), false);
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

Result<Worksheet> drawWorksheet(const Lesson &lesson, const Scene &choices, Count count, Count seed)
{
    Worksheet sheet{&lesson, seed};
    Random random(seed);
    for (int repeats = 0; std::ssize(sheet.items) < count;) {
        const Count code = random.between(100'000, 999'999);
        auto exercise = exerciseFor(lesson, choices, code);
        if (!exercise) {
            return exercise.error();
        }
        const auto isSame = [&exercise](const Worksheet::Item &item) {
            return item.exercise.scene == exercise->scene;
        };
        if (std::none_of(sheet.items.begin(), sheet.items.end(), isSame)) {
            sheet.items.push_back({std::move(*exercise), commandFor(lesson, choices, code)});
        } else if (++repeats == MostDraws) {
            return Error{phrase("these options give only %1 different exercises; ask for fewer",
                                Count(sheet.items.size()))};
        }
    }
    return sheet;
}

} // namespace gridstep
