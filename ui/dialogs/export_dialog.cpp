#include "ui/dialogs/export_dialog.h"

#include "core/text/phrase.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/file_names.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/lesson_page.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QSettings>

namespace gridstep {
namespace {

FigureSettings settingsFor(LessonPage &page, const Style &style)
{
    return {.withCode = QSettings().value("exportsCode", true).toBool(),
            .theme = style.theme,
            .camera = page.rig().shown()};
}

void copy(LessonPage &page, const FigureSettings &settings)
{
    std::vector<Frame> frames = page.player().frames();
    page.quiz().dresser()(frames);
    QApplication::clipboard()->setImage(Figure(settings).image(page.player().timeline(), frames));
    page.notices().say(phrase("The picture is on the clipboard."));
}

} // namespace

void copyPicture(LessonPage &page, const Style &style)
{
    copy(page, settingsFor(page, style));
}

void askToExport(LessonPage &page, const Style &style)
{
    Player &player = page.player();
    player.pause();
    ExportJob job{.figure = settingsFor(page, style)};
    const QStringList suffixes{"png", "svg", "pdf", "gif", {}};

    FormDialog dialog(&page, phrase("Export"));
    QComboBox *format = dialog.addChoice(
        phrase("As"), {phrase("PNG picture"), phrase("SVG drawing"), phrase("PDF page"),
                       phrase("GIF animation"), phrase("Picture on the clipboard")});
    QComboBox *parts = dialog.addChoice(
        phrase("Show"), {phrase("The grid alone"), phrase("The grid, the code and the sentence")});
    parts->setCurrentIndex(job.figure.withCode ? 1 : 0);
    const QSpinBox *width = dialog.addNumber(phrase("Width"), 64, limits::PictureSide, 1280);
    const QSpinBox *height = dialog.addNumber(phrase("Height"), 64, limits::PictureSide, 720);
    const std::array range{
        dialog.addNumber(phrase("From step"), 0, player.timeline().last(), 0),
        dialog.addNumber(phrase("To step"), 0, player.timeline().last(), player.timeline().last()),
        dialog.addNumber(phrase("Frames, at most"), 1, limits::AnimationFrames, job.mostFrames)};
    const auto showRange = [&] {
        for (QSpinBox *field : range) {
            field->setVisible(suffixes[format->currentIndex()] == "gif");
            qobject_cast<QFormLayout *>(dialog.layout())
                ->labelForField(field)
                ->setVisible(!field->isHidden());
        }
    };
    QObject::connect(format, &QComboBox::currentIndexChanged, &dialog, showRange);
    showRange();
    if (!dialog.ask(phrase("Export"))) {
        return;
    }

    job.figure.pixels = {width->value(), height->value()};
    job.figure.withCode = parts->currentIndex() == 1;
    job.first = range[0]->value();
    job.last = range[1]->value();
    job.mostFrames = range[2]->value();
    QSettings().setValue("exportsCode", job.figure.withCode);
    if (suffixes[format->currentIndex()].isEmpty()) {
        copy(page, job.figure);
        return;
    }
    job.path = askForNewFile(&page, phrase("Export"),
                             page.document().lesson().id + u'.' + suffixes[format->currentIndex()]);
    if (job.path.isEmpty()) {
        return;
    }
    // A run goes on behind the dialogs, so only now is it known what the screen shows.
    job.position = player.shown();
    job.figure.camera = page.rig().shown();
    job.dress = page.quiz().dresser();
    const auto timeline = std::make_shared<Timeline>(player.timeline().snapshot());
    runInBackground(
        &page, phrase("Exporting…"),
        [timeline, job](const Progress &progress) {
            return exportFigure(*timeline, job, progress);
        },
        [&page, name = QFileInfo(job.path).fileName()] {
            page.notices().say(phrase("Wrote %1.", name));
        });
}

} // namespace gridstep
