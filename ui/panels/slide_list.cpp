#include "ui/panels/slide_list.h"

#include "ui/paint/text.h"
#include "ui/paint/text_slide.h"
#include "ui/panels/thumbnails.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QGridLayout>
#include <QListView>
#include <QStyledItemDelegate>

namespace gridstep {
namespace {

constexpr QSize ThumbnailSize(144, 90);

class SlideModel : public QAbstractListModel
{
public:
    SlideModel(Session &session, QObject *parent) : QAbstractListModel(parent), m_session(session)
    {
        connect(&session, &Session::slidesChanged, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_session.slides().size());
    }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole || index.row() >= int(m_session.slides().size())) {
            return {};
        }
        return phrase("%1. %2", index.row() + 1, titleOf(m_session.slides()[index.row()]));
    }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractListModel::flags(index)
               | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    bool moveRows(const QModelIndex &, int from, int, const QModelIndex &, int before) override
    {
        m_session.apply(edits::moveSlide(from, before > from ? before - 1 : before));
        return true;
    }

private:
    Session &m_session;
};

class SlidePainter : public QStyledItemDelegate
{
public:
    SlidePainter(const Appearance &appearance, const Session &session, QListView *list)
        : QStyledItemDelegate(list), m_appearance(appearance), m_session(session)
    {
        connect(&m_thumbnails, &Thumbnails::drawn, list, [list] { list->viewport()->update(); });
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return ThumbnailSize + QSize(8, 30);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme &theme = *m_appearance.style().theme;
        const bool isCurrent = index.row() == m_session.view().slide;
        const QRect picture(
            QPoint(option.rect.center().x() - ThumbnailSize.width() / 2, option.rect.top() + 4),
            ThumbnailSize);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->drawImage(picture, m_thumbnails.of(m_session.state().slide(index.row()), theme));
        drawRounded(*painter, picture, 4, {},
                    isCurrent ? QPen(theme.accent, 3) : QPen(theme.border, 1));
        drawLine(*painter, QRectF(picture.bottomLeft(), QSize(picture.width(), 24)),
                 index.data().toString(),
                 Style().sans(0.87, isCurrent ? QFont::Bold : QFont::Normal), theme.text,
                 Qt::AlignLeft, 1);
        painter->restore();
    }

private:
    const Appearance &m_appearance;
    const Session &m_session;
    mutable Thumbnails m_thumbnails{ThumbnailSize * 2, false}; // Twice over, for a dense screen.
};

} // namespace

SlideList::SlideList(const Appearance &appearance, Session &session,
                     const QList<QAction *> &commands)
    : m_list(new QListView)
{
    m_list->setAccessibleName(phrase("List of slides"));
    m_list->setModel(new SlideModel(session, m_list));
    m_list->setItemDelegate(new SlidePainter(appearance, session, m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setDragDropMode(QListView::InternalMove);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *buttons = new QGridLayout;
    buttons->setSpacing(4);
    for (QAction *command : commands) {
        QPushButton *button = newButton(command->iconText(), "small");
        button->setToolTip(phrase("%1 (%2)", command->text().remove(u'&'),
                                  command->shortcut().toString(QKeySequence::NativeText)));
        // The first two add a slide, and have a row each.
        const int at = buttons->count();
        buttons->addWidget(button, at < 2 ? at : at / 2 + 1, at < 2 ? 0 : at % 2, 1,
                           at < 2 || command == commands.back() ? 2 : 1);
        connect(button, &QPushButton::clicked, command, &QAction::trigger);
    }
    QBoxLayout *column = newColumn({m_list}, 6);
    column->addLayout(buttons);
    column->setContentsMargins(8, 8, 0, 8);
    setLayout(column);
    setFixedWidth(ThumbnailSize.width() + 34);

    const auto showCurrent = [this, &session] {
        m_list->setCurrentIndex(m_list->model()->index(session.view().slide, 0));
        m_list->viewport()->update();
    };
    const auto choose = [this](const QModelIndex &index) { emit chosen(index.row()); };
    connect(&session, &Session::slidesChanged, this, showCurrent);
    connect(&session, &Session::currentSlideChanged, this, showCurrent);
    connect(m_list, &QListView::clicked, this, choose);
    connect(m_list, &QListView::activated, this, choose);
    connect(m_list, &QListView::doubleClicked, this, &SlideList::noteWanted, Qt::QueuedConnection);
}

} // namespace gridstep
