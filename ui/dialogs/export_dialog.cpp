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
    job.path = askForNewFile(parent, phrase("Export"),
                             showing.document.lesson().id + u'.' + format.suffix.toString());
    if (job.path.isEmpty()) {
        return;
    }
    // A run goes on behind the dialogs, so only now is it known what the screen shows.
    job.view = showing.view();
    job.figure.camera = showing.rig.shown();
    if (job.isPage() && job.view.note.isEmpty() && !job.view.predicts) {
        job.view.position = job.first; // Only a note or a question is about this very step.
    }
    std::vector<Slide> slides;
    for (int index = 0; format.isOfLecture && index < state.slides().size(); ++index) {
        Slide &slide = slides.emplace_back(state.slide(index));
        slide.language = slide.language.value_or(Document::chosenLanguage());
    }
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
