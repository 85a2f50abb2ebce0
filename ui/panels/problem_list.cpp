#include "ui/panels/problem_list.h"

#include "core/lessons/maze/maze.h"

#include <utility>

namespace gridstep {

ProblemList::ProblemList(Document &document) : m_document(document)
{
    setAccessibleName(phrase("Problems of the scenario"));
    setUniformItemSizes(true);
    setFixedWidth(190);
    connect(&document, &Document::changed, this, &ProblemList::showScenario);
    connect(this, &QListWidget::currentRowChanged, this,
            [this](int row) { m_document.setOption("problem", QString::number(row + 1)); });
    showScenario();
}

void ProblemList::showScenario()
{
    const auto &maze = dynamic_cast<const maze::Maze &>(*m_document.puzzle().problem());
    const QSignalBlocker quiet(this);
    if (const QString scenario = maze.options()[maze::ScenarioFile];
        std::exchange(m_scenario, scenario) != scenario) {
        clear();
        for (const maze::ScenarioProblem &problem : maze.scenario) {
            addItem(filled(phrase("%1.  length %2"), count() + 1,
                           QString::number(problem.length, 'f', 2)));
        }
    }
    setCurrentRow(int(maze.options()[maze::ProblemNumber]) - 1);
}

} // namespace gridstep
