#include "ui/dialogs/manual.h"

#include "core/text/phrase.h"
#include "ui/paint/theme.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QFile>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace gridstep {
namespace {

constexpr int PageWidth = 820;

/// Shows the manual's Markdown with room to breathe, and its pictures at the page's width.
class Pages : public QTextBrowser
{
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        QImage image = QImage(u':' + source().resolved(name).path())
                           .scaledToWidth(int((PageWidth - 90) * devicePixelRatioF()),
                                          Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

private:
    void doSetSource(const QUrl &name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(22);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            if (QTextTable *table = cursor.currentTable()) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setCellSpacing(0);
                format.setBorderCollapse(true);
                table->setFormat(format);
            } else if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(8);
                cursor.setBlockFormat(format);
            }
        }
    }
};

} // namespace

void showManual(QWidget *window, const QString &page)
{
    auto *dialog = window->findChild<QDialog *>("manual");
    if (dialog == nullptr) {
        auto *pages = new Pages;
        pages->setAccessibleName(phrase("Manual"));
        pages->setFont(Style().sans());
        pages->setOpenExternalLinks(true);
        QPushButton *back = newButton(phrase("Back"));
        QPushButton *contents = newButton(phrase("Contents"));
        QObject::connect(back, &QPushButton::clicked, pages, &QTextBrowser::backward);
        QObject::connect(contents, &QPushButton::clicked, pages,
                         [pages] { pages->setSource(QUrl("qrc:/docs/README.md")); });

        dialog = new QDialog(window);
        dialog->setObjectName("manual");
        dialog->setWindowTitle(phrase("Gridstep manual"));
        auto *column = newColumn({pages});
        column->insertLayout(0, newRow({back, contents, nullptr}));
        column->setContentsMargins(10, 10, 10, 10);
        dialog->setLayout(column);
        dialog->resize(PageWidth, 700);
        pages->setFocus();
    }
    dialog->findChild<QTextBrowser *>()->setSource(
        QUrl("qrc:/docs/" + (QFile::exists(":/docs/" + page + ".md") ? page : "README") + ".md"));
    dialog->show();
    dialog->raise();
}

} // namespace gridstep
