#include "ui/dialogs/export_dialog.h"

#include "core/text/phrase.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/file_names.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QSettings>

namespace gridstep {
namespace {

FigureSettings settingsFor(const Showing &showing)
{
    return {.withCode = QSettings().value("exportsCode", true).toBool(),
            .theme = showing.style.theme,
            .camera = showing.rig.shown()};
}

void copy(const Showing &showing, const FigureSettings &settings)
{
    QApplication::clipboard()->setImage(
        Figure(settings).image(showing.view().stageOf(showing.document.player().timeline())));
    emit showing.document.informed(phrase("The picture is on the clipboard."));
}

} // namespace

void copyPicture(const Showing &showing)
{
    copy(showing, settingsFor(showing));
}

void askToExport(QWidget *parent, const Showing &showing)
{
    Player &player = showing.document.player();
    player.pause();
    ExportJob job{.figure = settingsFor(showing)};
    const QStringList suffixes{"png", "svg", "pdf", "gif", {}, "pdf"};

    FormDialog dialog(parent, phrase("Export"));
    QComboBox *format = dialog.addChoice(
        phrase("As"), {phrase("PNG picture"), phrase("SVG drawing"), phrase("PDF page"),
                       phrase("GIF animation"), phrase("Picture on the clipboard")});
    constexpr int WholeLecture = 5;
    if (showing.lecture.size() > 0) {
        format->addItem(phrase("PDF of the lecture, a page a slide"));
    }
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
        copy(showing, job.figure);
        return;
    }
    job.path =
        askForNewFile(parent, phrase("Export"),
                      showing.document.lesson().id + u'.' + suffixes[format->currentIndex()]);
    if (job.path.isEmpty()) {
        return;
    }
    // A run goes on behind the dialogs, so only now is it known what the screen shows.
    job.view = showing.view();
    job.figure.camera = showing.rig.shown();
    const auto slides =
        format->currentIndex() == WholeLecture ? showing.lecture.slides() : std::vector<Slide>();
    const auto timeline = std::make_shared<Timeline>(player.timeline().snapshot());
    runInBackground(
        parent, phrase("Exporting…"),
        [timeline, job, slides](const Progress &progress) {
            return slides.empty() ? exportFigure(*timeline, job, progress)
                                  : exportLecture(slides, job, progress);
        },
        [&document = showing.document, name = QFileInfo(job.path).fileName()] {
            emit document.informed(phrase("Wrote %1.", name));
        });
}

} // namespace gridstep
