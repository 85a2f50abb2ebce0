#include "ui/window/lectern.h"

#include "ui/paint/text_slide.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"
#include "ui/window/presenter.h"

#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QScreen>
#include <QWindow>

namespace gridstep {

namespace {

void fillScreen(QWidget &window, QScreen &screen)
{
    window.setWindowState(window.windowState() & ~Qt::WindowFullScreen);
    window.createWinId();
    window.windowHandle()->setScreen(&screen);
    window.move(screen.geometry().topLeft());
    window.showFullScreen();
}

} // namespace

Lectern::Lectern(MainWindow &window)
    : QWidget(&window, Qt::Window),
      m_window(window),
      m_title(newLabel()),
      m_remarks(new QPlainTextEdit),
      m_nextTitle(newLabel({}, "quiet")),
      m_next(newLabel()),
      m_swap(newButton(phrase("Swap the screens")))
{
    setWindowTitle(phrase("Your remarks – Gridstep"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    addActions(window.actions()); // The clicker works whichever window has the keys.
    m_title->setWordWrap(true);
    m_title->setFont(Style().sans(1.5, QFont::Bold));
    m_remarks->setAccessibleName(phrase("Remarks"));
    m_remarks->setPlaceholderText(phrase("This slide has no remarks. Press E to write some."));
    m_remarks->setFont(Style().sans(1.5));
    m_remarks->setReadOnly(true);
    m_remarks->setFocusPolicy(Qt::NoFocus);
    m_next->setAccessibleName(phrase("The next slide"));
    m_next->setFixedSize(440, 330);
    m_next->setScaledContents(true);
    QPushButton *back = newButton(phrase("Back"));
    QPushButton *next = newButton(phrase("Next"), "primary");
    QBoxLayout *side = newColumn({m_nextTitle, m_next, nullptr});
    side->addLayout(newRow({m_swap, nullptr, back, next}));
    QBoxLayout *row = newRow({}, 16);
    row->addLayout(newColumn({m_title, m_remarks}), 1);
    row->addLayout(side);
    row->setContentsMargins(16, 16, 16, 16);
    setLayout(row);
    resize(900, 480);

    connect(back, &QPushButton::clicked, &window.presenter(), &Presenter::back);
    connect(next, &QPushButton::clicked, &window.presenter(), &Presenter::next);
    connect(m_swap, &QPushButton::clicked, this,
            [this] { shareScreens(*screen(), *m_window.screen()); });
    connect(&window, &MainWindow::stateChanged, this, &Lectern::showSlides);
    connect(&m_thumbnails, &Thumbnails::drawn, this, &Lectern::showSlides);
    // It would land on the class's screen.
    connect(qApp, &QGuiApplication::screenRemoved, this, &QWidget::hide);
    m_swap->hide();
}

void Lectern::takeSecondScreen()
{
    // The primary screen is the teacher's own, and the class has the one that the window is on, or
    // else the next.
    QList<QScreen *> others = QGuiApplication::screens();
    QScreen *own = QGuiApplication::primaryScreen();
    others.removeIf(
        [own](const QScreen *screen) { return screen->geometry().intersects(own->geometry()); });
    if (!others.isEmpty()) {
        shareScreens(*(others.contains(m_window.screen()) ? m_window.screen() : others.front()),
                     *own);
    }
    m_swap->setVisible(!others.isEmpty());
}

void Lectern::shareScreens(QScreen &ofClass, QScreen &own)
{
    hide();
    fillScreen(m_window, ofClass);
    fillScreen(*this, own);
    m_window.activateWindow();
    showSlides();
}

void Lectern::showSlides()
{
    const State &state = m_window.session().state();
    const int current = state.view.slide;
    const int count = int(state.slides().size());
    if (isHidden()) {
        return;
    }
    const Slide slide = current >= 0 ? state.slides()[current] : Slide();
    m_title->setText(current >= 0 ? phrase("%1   %2", slideNumber(current, count), titleOf(slide))
                                  : phrase("No slide is on show."));
    if (const QString remarks = remarksOf(slide); remarks != m_remarks->toPlainText()) {
        m_remarks->setPlainText(remarks);
    }
    const bool hasNext = current + 1 < count;
    m_nextTitle->setText(hasNext ? phrase("The next slide") : phrase("This is the last slide."));
    m_next->setPixmap(QPixmap::fromImage(
        hasNext ? m_thumbnails.of(state.slide(current + 1), *m_window.appearance().style().theme)
                : QImage()));
}

} // namespace gridstep
