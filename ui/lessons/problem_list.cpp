#include "ui/lessons/problem_list.h"

#include "core/lessons/maze/maze_puzzle.h"
#include "core/text/phrase.h"

#include <utility>

namespace gridstep {

ProblemList::ProblemList(Document &document) : m_document(document)
{
    setAccessibleName(tr("Problems of the scenario"));
    setUniformItemSizes(true);
    setFixedWidth(190);
    connect(&document, &Document::changed, this, &ProblemList::showScenario);
    connect(this, &QListWidget::currentRowChanged, this,
            [this](int row) { m_document.setOption("problem", QString::number(row + 1)); });
    showScenario();
}

void ProblemList::showScenario()
{
    const auto *puzzle = dynamic_cast<const maze::MazePuzzle *>(&m_document.puzzle());
    if (puzzle == nullptr) {
        return;
    }
    const QSignalBlocker quiet(this);
    if (const QString scenario = puzzle->options().text("scen");
        std::exchange(m_scenario, scenario) != scenario) {
        clear();
        for (const maze::Problem &problem : puzzle->problems()) {
            addItem(phrase("%1.  length %2", Count(count()) + 1,
                           QString::number(problem.length, 'f', 2)));
        }
    }
    setCurrentRow(int(puzzle->options().integer("problem")) - 1);
}

} // namespace gridstep
