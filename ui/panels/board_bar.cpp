#include "ui/panels/board_bar.h"

#include "core/own/any_program.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace gridstep {

BoardBar::BoardBar(Document &document)
    : m_document(document), m_names(newChooser(phrase("Board"))), m_about(newLabel({}, "quiet"))
{
    m_names->setToolTip(phrase("The variable that is drawn as the board"));
    m_about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout *row = newRow({m_names, m_about}, 8);
    row->setStretchFactor(m_about, 1);
    row->setContentsMargins(12, 4, 8, 0);
    setLayout(row);
    setFixedHeight(m_names->sizeHint().height() + 10); // With or without the list.
    connect(m_names, &QComboBox::activated, this,
            [this] { m_document.setOption(own::BoardName.id, m_names->currentText()); });
}

void BoardBar::display(const Frame &frame)
{
    if (std::exchange(m_listed, frame.boards) != frame.boards) {
        m_names->clear();
        m_names->addItems(m_listed);
    }
    m_names->setCurrentText(frame.board);
    m_names->setVisible(!m_listed.isEmpty());

    const Box &box = frame.picture.bounds;
    QString about = phrase("%1 by %2.", box.height(), box.width());
    if (m_document.puzzle().scene().awaitsRun()
        || (box.isEmpty() && m_document.player().isRunning())) {
        about = phrase("The program's own table is drawn here when it runs.");
    } else if (box.isEmpty()) {
        about = m_listed.isEmpty() ? phrase("The program has no table or set of cells to draw.")
                                   : phrase("It has not been made yet.");
    } else if (frame.picture.inputAfterClick) {
        about += u' ' + phrase("Click a cell to change the input.");
    }
    m_about->setText(about);
}

} // namespace gridstep
