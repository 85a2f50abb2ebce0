#include "core/lesson_files/questions.h"

#include "core/kit/frontier.h"
#include "core/kit/puzzle.h"
#include "core/own/drawing.h"
#include "core/own/text.h"

namespace gridstep::lesson_files {
namespace {

using own::Form;
using own::Record;
using own::Seen;

/// What one step does to one cell of a container that is drawn.
struct Deed
{
    enum class Kind : std::uint8_t { Takes, Adds, Writes };

    Kind kind = Kind::Writes;
    QString container;
    Cell cell;
    QString value;
    Count sizeBefore = 0;
    std::optional<Cell> target; ///< If the value is a cell.
};

/// A step that is yet to come.
struct Coming
{
    std::vector<Deed> deeds;
    QString sentence;

    std::vector<Deed> that(Deed::Kind kind) const
    {
        std::vector<Deed> like;
        std::ranges::copy_if(deeds, std::back_inserter(like),
                             [kind](const Deed &deed) { return deed.kind == kind; });
        return like;
    }
};

std::optional<Deed> deedOf(const own::Effect &effect, const Seen &seen, const own::State &state)
{
    const Record record = effect.head.record();
    const bool isInPlace =
        record == Record::Splice && effect.goneCount == 1 && effect.comeCount == 1;
    if (const auto cells = seen.laid && isInPlace
                               ? seen.laid->table.cellsOf(effect.head.object(), effect.at)
                               : std::vector<Cell>();
        seen.laid && cells.size() == 1) {
        return Deed{Deed::Kind::Writes, seen.name, seen.laid->onBoard(cells.front()),
                    own::Item{effect.come.front()}.text(state)};
    }
    if (record < Record::Splice || record > Record::HeapPop || effect.head.object() != seen.value
        || seen.role == Role::None) {
        return std::nullopt;
    }
    if (const auto cell = seen.way.cellOf(state, effect.key); cell && record == Record::Put) {
        return Deed{seen.form == Form::Map ? Deed::Kind::Writes : Deed::Kind::Adds,
                    seen.name,
                    *cell,
                    own::Item{effect.come.front()}.text(state),
                    0,
                    seen.way.cellOf(state, effect.come.front())};
    }
    const std::vector<own::Datum> &items = effect.come.empty() ? effect.gone : effect.come;
    const auto cell = seen.form == Form::Frontier && !isInPlace && items.size() == 1
                          ? seen.way.cellOf(state, items.front())
                          : std::nullopt;
    return cell ? std::optional(Deed{effect.come.empty() ? Deed::Kind::Takes : Deed::Kind::Adds,
                                     seen.name,
                                     *cell,
                                     {},
                                     effect.sizeBefore})
                : std::nullopt;
}

class Asker
{
public:
    Asker(const Moment &now, const own::Board &board) : m_now(now), m_board(board) {}

    std::optional<Question> question()
    {
        const Coming last = comingAt(m_now.index());
        const Coming next = comingAt(m_now.index() + 1);
        if (const auto taken = next.that(Deed::Kind::Takes); !taken.empty()) {
            return whichIsTaken(taken.front(), next);
        }
        if (const auto taken = last.that(Deed::Kind::Takes);
            taken.size() == 1 && last.that(Deed::Kind::Adds).empty()) {
            if (auto question = whichArePutIn(taken.front())) {
                return question;
            }
        }
        const auto written = next.that(Deed::Kind::Writes);
        return written.size() == 1 && next.that(Deed::Kind::Adds).empty()
                   ? whatIsWritten(written.front(), next)
                   : whichIsAdded(last, next);
    }

private:
    Coming comingAt(Count index)
    {
        const own::Snapshot &step = m_bookmark.at(m_now.trace(), index);
        Frame frame{.picture = m_now.puzzle().board()};
        const own::Drawn drawn = own::drawStep(step, m_board, {}, {}, frame);
        Coming coming{.sentence = step.said};
        for (const own::Effect &effect :
             step.changesMany() ? std::vector<own::Effect>() : step.effects) {
            for (const Seen &seen : drawn.all) {
                if (const auto deed = deedOf(effect, seen, *drawn.state);
                    deed && drawn.board.bounds.contains(deed->cell)) {
                    coming.deeds.push_back(*deed);
                }
            }
        }
        return coming;
    }

    static std::optional<Question> whichIsTaken(const Deed &deed, const Coming &next)
    {
        if (deed.sizeBefore < 2 || deed.sizeBefore > MostToChooseFrom) {
            return std::nullopt;
        }
        return Question{.prompt = phrase("Which cell is taken from “%1” next?", deed.container),
                        .reason = next.sentence,
                        .cells = {deed.cell},
                        .isTelling = deed.sizeBefore >= 3};
    }

    /// The order of a cell's neighbours may not be on show, so they are asked for together.
    std::optional<Question> whichArePutIn(const Deed &taken)
    {
        constexpr Count Farthest = 60;
        std::vector<Cell> cells;
        for (Count index = m_now.index() + 1;
             index < std::min(m_now.trace().size(), m_now.index() + Farthest); ++index) {
            const Coming coming = comingAt(index);
            if (!coming.that(Deed::Kind::Takes).empty()) {

                const auto isNear = [&taken](Cell cell) {
                    return Box::around(taken.cell, 2).contains(cell);
                };
                if (cells.empty() || !std::ranges::all_of(cells, isNear)) {
                    return std::nullopt;
                }
                return Question{
                    .kind = Question::Kind::Cells,
                    .prompt = phrase(
                        "%1 has been taken from “%2”. Which cells go in before the next is taken?",
                        m_now.name(taken.cell), taken.container),
                    .cells = cells,
                    .spots = {{taken.cell, Role::Current}},
                    .isTelling = cells.size() > 1};
            }
            for (const Deed &deed : coming.that(Deed::Kind::Adds)) {
                if (deed.container == taken.container
                    && std::ranges::count(cells, deed.cell) == 0) {
                    cells.push_back(deed.cell);
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Question> whatIsWritten(const Deed &deed, const Coming &next) const
    {
        const std::vector<Spot> spots{{deed.cell, Role::Guess}};
        if (deed.target && deed.target != deed.cell && m_board.bounds.contains(*deed.target)) {
            return Question{.prompt = phrase("%1 is about to point to a cell in “%2”. To which?",
                                             m_now.name(deed.cell), deed.container),
                            .reason = next.sentence,
                            .cells = {*deed.target},
                            .spots = {{deed.cell, Role::Current}}};
        }
        bool isNumber = false;
        std::ignore = deed.value.toLongLong(&isNumber);
        if (m_board.kinds.contains(deed.value) && !isNumber) {
            // It must not always ask about the kind that the cell becomes.
            const QString asked = m_board.kinds.size() == 2
                                      ? m_now.puzzle().lesson().tiles->tiles.back().characters
                                      : deed.value;
            Question question = yesOrNo(phrase("Will %1 be %2 in “%3”?", m_now.name(deed.cell),
                                               m_board.kinds[asked].text, deed.container),
                                        asked == deed.value, next.sentence);
            question.prepare = [cell = deed.cell](Frame &frame) { frame.picture.focus = cell; };
            return m_board.kinds.size() == 2 ? std::optional(question) : std::nullopt;
        }
        return isNumber ? std::optional(howMany(phrase("What number goes in “%1” at %2?",
                                                       deed.container, m_now.name(deed.cell)),
                                                deed.value, next.sentence, spots)
                                            .tellingIf(deed.cell.x > 1 && deed.cell.y > 1))
                        : std::nullopt;
    }

    static std::optional<Question> whichIsAdded(const Coming &last, const Coming &next)
    {
        const auto added = next.that(Deed::Kind::Adds);
        if (added.empty()
            || std::ranges::count(added, added.front().cell, &Deed::cell) < std::ssize(added)) {
            return std::nullopt;
        }
        // Unless it goes on from the last, as a path does, it was in the answer about that one.
        if (const auto before = last.that(Deed::Kind::Adds);
            !before.empty()
            && std::ranges::count(neighbours(before.back().cell), added.back().cell) == 0) {
            return std::nullopt;
        }
        return Question{.prompt = phrase("Which cell goes into “%1” next?", added.back().container),
                        .reason = next.sentence,
                        .cells = {added.back().cell},
                        .isTelling = false};
    }

    const Moment &m_now;
    const own::Board &m_board;
    own::Bookmark m_bookmark = m_now.memory<own::Bookmark>();
};

/// Outlines and names on the grid are of the step before, and would be taken for hints.
std::optional<Question> withoutHints(std::optional<Question> question)
{
    if (question) {
        question->prepare = [more = question->prepare](Frame &frame) {
            frame.picture.tags.clear();
            frame.picture.outlines.clear();
            std::erase_if(frame.legend, [](const LegendEntry &entry) {
                return entry.role == Role::Current || entry.text == phrase("dashed: read");
            });
            if (more) {
                more(frame);
            }
        };
    }
    return question;
}

} // namespace

Ask askWhatIsNext(const own::Board &board)
{
    return {{"next", "What happens next?", 6}, [board](const Moment &now, const Step &) {
                return withoutHints(Asker(now, board).question());
            }};
}

Ask askForAnswer()
{
    const auto pose = [](const Moment &now, const Step &next) -> std::optional<Question> {
        const own::Verdict verdict = own::Bookmark(now.memory<own::Bookmark>())
                                         .at(now.trace(), next.index)
                                         .verdict.value_or(own::Verdict{});
        const QString &answer = verdict.ending.answer;
        bool isNumber = false;
        std::ignore = answer.toLongLong(&isNumber);
        if (answer == "True" || answer == "False") {
            return withoutHints(yesOrNo(phrase("The method is about to end. Does it answer True?"),
                                        answer == "True", phrase("It answers %1.", answer)));
        }
        return isNumber
                   ? withoutHints(howMany(
                         phrase("The method is about to end. What does it answer?"), answer, {}))
                   : std::nullopt;
    };
    return {{"answer", "What is the answer?", 1}, pose};
}

} // namespace gridstep::lesson_files
