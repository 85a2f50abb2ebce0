#include "ui/dialogs/export_dialog.h"

#include "core/text/phrase.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/printing.h"
#include "ui/widgets/file_names.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QPrinter>
#include <QSettings>

namespace gridstep {
namespace {

struct Format
{
    const char *label = "";
    QStringView suffix; ///< None for the clipboard.
    bool hasSteps = false;
    bool isOfLecture = false;
};

constexpr std::array Formats{Format{"PNG picture", u"png"},
                             Format{"SVG drawing", u"svg"},
                             Format{"PDF page", u"pdf"},
                             Format{"GIF animation", u"gif", true},
                             Format{"Picture on the clipboard"},
                             Format{"Web page of this run", u"html", true},
                             Format{"Web page of the whole lecture", u"html", false, true},
                             Format{"PDF of the lecture, a page a slide", u"pdf", false, true}};

FigureSettings settingsFor(const Showing &showing)
{
    return {.withCode = QSettings().value("exportsCode", true).toBool(),
            .theme = showing.style.theme,
            .camera = showing.rig.shown()};
}

std::vector<Slide> slidesOf(const State &state)
{
    std::vector<Slide> slides;
    for (int index = 0; index < state.slides().size(); ++index) {
        Slide &slide = slides.emplace_back(state.slide(index));
        slide.language = slide.language.value_or(Document::chosenLanguage());
    }
    return slides;
}

/// That of its file, or else of the lesson that it begins with.
QString lectureName(const State &state)
{
    const QString path = state.homes[state.view.lecture].file.path;
    return path.isEmpty() ? lessonName(state.slides().front().scene.lesson) + "-lecture"
                          : QFileInfo(path).completeBaseName();
}

void copy(const Showing &showing, const FigureSettings &settings)
{
    QImage image(settings.pixels, QImage::Format_RGB32);
    if (QPainter painter(&image); showing.text) {
        std::ignore = Figure(settings).paint(painter, *showing.text, {}); // It has no run to fail.
    } else {
        Figure(settings).paint(painter,
                               showing.view().stageOf(showing.document.player().timeline()));
    }
    QApplication::clipboard()->setImage(image);
    emit showing.document.informed(phrase("The picture is on the clipboard."));
}

} // namespace

void copyPicture(const Showing &showing)
{
    copy(showing, settingsFor(showing));
}

void askToPrint(QWidget *parent, const Showing &showing)
{
    const State &state = showing.document.session().state();
    showing.document.player().pause();
    const std::vector<Slide> slides = slidesOf(state);
    const FigureSettings settings{.pixels = {1280, 880}, .camera = showing.rig.shown()};
    const auto print = [slides, settings, view = showing.view(),
                        timeline = std::make_shared<Timeline>(
                            showing.document.player().timeline().snapshot())](
                           QPrinter &printer, const Progress &progress) {
        const QPageRanges ranges = printer.pageRanges();
        const auto isWanted = [&](int page) { return ranges.isEmpty() || ranges.contains(page); };
        return slides.empty() ? paintStep(printer, view.stageOf(*timeline), settings)
                              : paintLecture(printer, slides, settings, isWanted, progress);
    };
    askToPrint(parent, showing.document,
               slides.empty() ? showing.document.lesson().name() : lectureName(state),
               QPageLayout::Landscape, std::max(1, int(slides.size())), print);
}

void askToExport(QWidget *parent, const Showing &showing)
{
    const State &state = showing.document.session().state();
    Player &player = showing.document.player();
    player.pause();
    ExportJob job{.figure = settingsFor(showing), .topics = showing.topics};
    FormDialog dialog(parent, phrase("Export"));
    QStringList labels;
    for (const Format &each : Formats) {
        if (!each.isOfLecture || !state.slides().isEmpty()) {
            labels << each.label;
        }
    }
    QComboBox *chooser = dialog.addChoice(phrase("As"), labels);
    const auto firstOfLecture = std::ranges::find(Formats, true, &Format::isOfLecture);
    chooser->setCurrentIndex(state.slides().isEmpty() ? 0 : int(firstOfLecture - Formats.begin()));
    QComboBox *remarks =
        dialog.addChoice(phrase("Your remarks"), {phrase("Left out"), phrase("Put in")});
    QComboBox *parts = dialog.addChoice(
        phrase("Show"), {phrase("The grid alone"), phrase("The grid, the code and the sentence")});
    parts->setCurrentIndex(job.figure.withCode ? 1 : 0);
    QSpinBox *width = dialog.addNumber(phrase("Width"), 64, limits::PictureSide, 1280);
    QSpinBox *height = dialog.addNumber(phrase("Height"), 64, limits::PictureSide, 720);
    const Count last = player.timeline().last();
    QSpinBox *from = dialog.addNumber(phrase("From step"), 0, last, 0);
    QSpinBox *to = dialog.addNumber(phrase("To step"), 0, last, last);
    QSpinBox *frames = dialog.addNumber(phrase("Frames, at most"), 1, limits::AnimationFrames, 1);
    frames->setSpecialValueText(phrase("As many as suit"));
    const auto showFields = [&] {
        const Format &chosen = Formats[chooser->currentIndex()];
        dialog.showRows({width, height}, chosen.suffix != u"html");
        dialog.showRows({remarks}, chosen.isOfLecture);
        dialog.showRows({from, to, frames}, chosen.hasSteps);
    };
    QObject::connect(chooser, &QComboBox::currentIndexChanged, &dialog, showFields);
    showFields();
    if (!dialog.ask(phrase("Export"))) {
        return;
    }

    const Format &format = Formats[chooser->currentIndex()];
    job.figure.pixels = {width->value(), height->value()};
    job.figure.withCode = parts->currentIndex() == 1;
    job.figure.withRemarks = format.isOfLecture && remarks->currentIndex() == 1;
    if (format.hasSteps) {
        job.first = from->value();
        job.last = to->value();
        job.mostFrames = frames->value() > 1 ? std::optional(frames->value()) : std::nullopt;
    }
    QSettings().setValue("exportsCode", job.figure.withCode);
    if (format.suffix.isEmpty()) {
        copy(showing, job.figure);
        return;
    }
    job.path =
        askForNewFile(parent, phrase("Export"),
                      (format.isOfLecture ? lectureName(state) : showing.document.lesson().name())
                          + u'.' + format.suffix.toString());
    if (job.path.isEmpty()) {
        return;
    }
    // A run goes on behind the dialogs, so only now is it known what the screen shows.
    job.view = showing.view();
    job.figure.camera = showing.rig.shown();
    if (job.isPage() && job.view.note.isEmpty() && !job.view.predicts) {
        job.view.position = job.first; // Only a note or a question is about this very step.
    }
    const std::vector<Slide> slides = format.isOfLecture ? slidesOf(state) : std::vector<Slide>();
    const auto timeline = std::make_shared<Timeline>(player.timeline().snapshot());
    runInBackground(
        parent, phrase("Exporting…"),
        [timeline, job, slides, text = showing.text](const Progress &progress) {
            if (text && slides.empty()) {
                return exportText(*text, job);
            }
            return slides.empty() ? exportFigure(*timeline, job, progress)
                                  : exportLecture(slides, job, progress);
        },
        [&document = showing.document, name = QFileInfo(job.path).fileName()] {
            emit document.informed(phrase("Wrote %1.", name));
        });
}

} // namespace gridstep
