#include "ui/window/tab_row.h"

#include "core/catalog/registry.h"
#include "core/own/any_program.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace gridstep {

namespace {

constexpr int LessonsWithTabs = 3;

} // namespace

TabRow::TabRow()
{
    setObjectName("header");
    QBoxLayout *row = newRow({}, 4);
    row->setContentsMargins(8, 2, 10, 5);
    setLayout(row);
    auto *others = new QMenu(this);
    connect(others, &QMenu::aboutToShow, this,
            [this, others] { emit moreWanted(*others, LessonsWithTabs); });
    for (const Lesson *lesson : std::span(lessons()).first(LessonsWithTabs)) {
        connect(m_tabs.emplace_back(newButton(lesson->title, "tab")), &QPushButton::clicked, this,
                [this, lesson] { emit lessonChosen(*lesson); });
    }
    m_tabs.emplace_back(newButton({}, "tab"))->setMenu(others);
    m_tabs.back()->setAccessibleName(phrase("More lessons"));
    connect(m_tabs.emplace_back(newButton(own::noLesson().title, "tab")), &QPushButton::clicked,
            this, [this] { emit lessonChosen(own::noLesson()); });
    for (QPushButton *tab : std::as_const(m_tabs)) {
        row->addWidget(tab);
    }
    row->addStretch();

    QPushButton *lecture = m_lecture = newButton(phrase("Ten-minute lecture"));
    QPushButton *present = newButton(phrase("Present full screen"));
    lecture->setToolTip(
        phrase("Opens ready-made slides on this lesson, to give or to go through alone"));
    present->setToolTip(phrase("Fills the screen in large type, with a pen (F5). Esc comes back."));
    row->addWidget(lecture);
    row->addWidget(present);
    connect(lecture, &QPushButton::clicked, this, &TabRow::lectureWanted);
    connect(present, &QPushButton::clicked, this, &TabRow::presentingWanted);
}

void TabRow::showLesson(const Lesson *lesson)
{
    const bool isProgram = lesson == &own::noLesson();
    const bool isLesson = lesson != nullptr && !isProgram;
    const int index = isLesson ? int(std::ranges::find(lessons(), lesson) - lessons().begin()) : -1;
    for (int tab = 0; tab <= LessonsWithTabs; ++tab) {
        setLook(m_tabs[tab], "chosen", tab == std::min(index, LessonsWithTabs));
    }
    setLook(m_tabs.back(), "chosen", isProgram);
    m_tabs[LessonsWithTabs]->setText(
        isLesson && index >= LessonsWithTabs
            ? phrase("More lessons: %1",
                     fontMetrics()
                         .elidedText(lesson->title, Qt::ElideRight, 9 * fontMetrics().height())
                         .replace(u'&', "&&"))
            : phrase("More lessons"));
    m_lecture->setVisible(!isProgram
                          && (!isLesson || lesson->file == nullptr || lesson->file->isShipped()));
}

} // namespace gridstep
