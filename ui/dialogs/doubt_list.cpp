#include "ui/dialogs/doubt_list.h"

#include "core/kit/grid_reader.h"
#include "ui/widgets/controls.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace gridstep {

void DoubtList::setDoubts(const Lesson &lesson, Input input, Options options)
{
    for (const Option &option : lesson.options) {
        if (option.placement == Placement::Reading) {
            options.remove(option.id);
        }
    }
    std::ignore = lesson.readInto(input, options);
    m_doubts = input.doubts;
    std::erase_if(m_doubts, [](const Doubt &doubt) { return doubt.ways.size() < 2; });

    m_buttons.clear();
    delete layout();
    qDeleteAll(QObjectList(children()));
    setLayout(newColumn({}, 4));
    for (const Doubt &doubt : m_doubts) {
        layout()->addWidget(newLabel(phrase("Which is meant?"), "accent"));
        auto *group = new QButtonGroup(this);
        for (const Doubt::Way &way : doubt.ways) {
            QString text = way.says.left(1).toUpper() + way.says.mid(1);
            auto *button =
                m_buttons.emplace_back(way, new QRadioButton(text.replace(u'&', "&&"))).second;
            group->addButton(button);
            layout()->addWidget(button);
            connect(button, &QRadioButton::clicked, this,
                    [this, way] { emit chosen(way.option, way.value); });
        }
    }
    setVisible(!m_doubts.empty());
}

void DoubtList::display(const Options &options)
{
    for (const auto &[way, button] : m_buttons) {
        // A group lets go of its last tick only while it is not exclusive.
        button->group()->setExclusive(false);
        button->setChecked(options.text(way.option) == way.value
                           || (way.option == LandAbove.id && options.has(way.option)));
        button->group()->setExclusive(true);
    }
}

Options DoubtList::withoutRivalsOf(const QString &option, Options options) const
{
    for (const Doubt &doubt : m_doubts) {
        if (std::ranges::count(doubt.ways, option, &Doubt::Way::option) > 0) {
            for (const Doubt::Way &way : doubt.ways) {
                options.remove(way.option);
            }
        }
    }
    return options;
}

} // namespace gridstep
