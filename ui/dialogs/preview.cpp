#include "ui/dialogs/preview.h"

#include "core/catalog/registry.h"
#include "core/kit/grid_problem.h"
#include "core/kit/grid_reader.h"
#include "ui/board/board_view.h"
#include "ui/dialogs/alphabet_table.h"
#include "ui/dialogs/doubt_list.h"
#include "ui/panels/frame_panels.h"
#include "ui/panels/option_field.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace gridstep {
namespace {

constexpr qsizetype MostEdited = 200'000;

/// A grid as far as it has been read. A character with no meaning yet stands in its cells.
Picture pictureOf(const Lesson &lesson, const Input &input)
{
    const auto problem = std::make_shared<GridProblem>(
        Setup{.lesson = &lesson, .scene = {.input = input}, .options = input.implied},
        Axes{.rowFirst = lesson.option(Ends.id) == nullptr});
    Picture picture = problem->board();
    picture.owner = problem;
    for (const LegendEntry &entry : lesson.wholeLegend()) {
        picture.art[int(entry.role)] = entry.art;
    }
    if (input.unclear) {
        const auto isOpen = [sheet = input.unclear](Cell cell) {
            return sheet->at(cell).meaning == Symbol::Unknown;
        };
        picture.ground = groundOf([isOpen, usual = picture.ground](Cell cell) {
            return isOpen(cell) ? Role::Guess : usual->at(cell);
        });
        picture.text = [isOpen, sheet = input.unclear](Cell cell, bool) {
            const Symbol &symbol = sheet->at(cell);
            if (symbol.character == Symbol::Number) {
                return CellText{QString::number((*sheet->numbers)[cell])};
            }
            return CellText{isOpen(cell) || symbol.isNumber() ? symbol.text() : QString()};
        };
    }
    return picture;
}

class Preview : public QDialog
{
public:
    Preview(QWidget *parent, const Appearance &appearance, const Scene &scene)
        : QDialog(parent),
          m_appearance(appearance),
          m_scene(scene),
          m_input(scene.input.value_or(Input{})),
          m_board(new BoardView(appearance, m_rig)),
          m_legend(new LegendPanel(appearance))
    {
        setWindowTitle(phrase("How to read %1", m_input.name));
        resize(QSize(1100, 680).boundedTo(parent->size() - QSize(40, 40)));
        buildLayout();
        connectControls();
        showLesson();
        read();
    }

    ~Preview() override { delete m_board; } // It refers to the camera.
    Q_DISABLE_COPY_MOVE(Preview)

    const std::vector<PuzzlePtr> &puzzles() const { return m_puzzles; }

private:
    const Lesson &lesson() const { return **findLesson(m_lessons->currentData().toString()); }

    void buildLayout()
    {
        int usual = 0; // A grid that no lesson claims is most often a maze.
        for (const Lesson *each : lessons()) {
            usual = each->option(Ends.id) != nullptr ? m_lessons->count() : usual;
            if (each->tiles != nullptr) {
                m_lessons->addItem(each->title, each->id);
            }
        }
        if (const auto own = findLesson(m_scene.lesson);
            own && (*own)->file != nullptr && (*own)->tiles != nullptr) {
            m_lessons->addItem((*own)->title, (*own)->id);
        }
        const int named = m_lessons->findData(m_scene.lesson);
        m_lessons->setCurrentIndex(named >= 0 ? named : usual);

        m_text->setAccessibleName(phrase("The text"));
        m_text->setFont(m_appearance.style().mono(0.9));
        m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_text->setTabChangesFocus(true);
        m_text->setAcceptDrops(false);
        m_text->setReadOnly(m_input.text.size() > MostEdited);
        m_text->setPlainText(m_input.text.left(MostEdited));
        m_message->setWordWrap(true);
        m_message->setAccessibleName(phrase("How it is read"));
        m_open->setText(phrase("Open"));
        setLook(m_open, "primary", true);
        for (QAbstractButton *button : m_buttons->buttons()) {
            button->setIcon({});
        }

        QBoxLayout *side = newColumn({m_doubts, m_table});
        side->insertWidget(0, labelled(phrase("Lesson"), m_lessons), 0, Qt::AlignLeft);
        for (const OptionOf<bool> *option : {&Costs, &KeepSpaces, &AsDrawn}) {
            auto *box = m_flags.emplace_back(option, new QCheckBox(option->label)).second;
            box->setToolTip(option->help);
            side->addWidget(box);
        }
        side->addWidget(m_levelRow, 0, Qt::AlignLeft);
        side->addWidget(m_reset, 0, Qt::AlignLeft);
        side->setStretchFactor(m_table, 1);
        m_table->setFixedWidth(int(m_appearance.style().em * 21));
        m_doubts->setFixedWidth(m_table->width());
        const QString caption =
            m_text->isReadOnly()
                ? phrase("The start of the text")
                : phrase("The text. You can mend it here; the file stays as it is.");
        QBoxLayout *middle = newColumn({m_board, m_legend, newLabel(caption, "quiet"), m_text}, 4);
        middle->setStretchFactor(m_board, 5);
        middle->setStretchFactor(m_text, 2);
        m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        QBoxLayout *body = newRow({}, 14);
        body->addLayout(middle, 1);
        body->addLayout(side);
        QBoxLayout *all = newColumn({m_message, m_buttons}, 10);
        all->insertLayout(1, body, 1);
        all->setContentsMargins(16, 14, 16, 12);
        setLayout(all);
    }

    void connectControls()
    {
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_board, &BoardView::resized, this, &Preview::fitCamera);
        connect(m_lessons, &QComboBox::activated, this, [this] {
            showLesson();
            read();
        });
        connect(m_table, &AlphabetTable::chosen, this, [this](std::size_t symbol, int meaning) {
            const QStringList open = unknownSymbols();
            m_scene.options = m_table->optionsFor(m_scene.options, symbol, meaning);
            m_scene.options.remove(OwnKey.id);
            read();
            sayTakenAsEmpty(open, meaning);
        });
        for (const auto &[option, box] : m_flags) {
            connect(box, &QCheckBox::clicked, this, [this, id = option->id](bool on) {
                m_scene.options = m_doubts->withoutRivalsOf(id, m_scene.options);
                m_scene.options.set(id, on ? "true" : "");
                if (!on && id == QString(Costs.id) && m_input.implied[Costs]) {
                    m_scene.options.set(id, "false");
                }
                read();
            });
        }
        connect(m_doubts, &DoubtList::chosen, this, &Preview::choose);
        connect(m_reset, &QPushButton::clicked, this, [this] {
            m_scene = lesson().withInput(m_scene, m_input);
            read();
        });
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
            m_input.text = m_text->toPlainText();
            m_input.inColours.reset();
            m_doubts->setDoubts(lesson(), m_input, m_scene.options);
            read();
        });
    }

    void showLesson()
    {
        if (m_scene.lesson != lesson().id) {
            m_scene = {lesson().id};
        }
        m_scene.visits.reset();
        m_doubts->setDoubts(lesson(), m_input, m_scene.options);
        m_levelRow->setVisible(lesson().option(LandAbove.id) != nullptr);
        for (const auto &[option, box] : m_flags) {
            box->setVisible(lesson().option(option->id) != nullptr);
        }
    }

    void choose(const QString &option, const QString &value)
    {
        m_scene.options = m_doubts->withoutRivalsOf(option, m_scene.options);
        m_scene.options.set(option, value);
        read();
    }

    void read()
    {
        // What is refused is still shown, as far as it reads.
        std::ignore = lesson().readInto(m_input, m_scene.options);
        m_scene.input = m_input;
        m_scene.input->model = nullptr;
        const auto puzzles = prepareScene(m_scene);
        m_puzzles = puzzles ? *puzzles : std::vector<PuzzlePtr>();
        const Failure failure = puzzles ? Failure() : puzzles.error();
        const Scene &settled = puzzles ? puzzles->front()->scene() : m_scene;
        m_input = puzzles ? settled.input.value_or(Input{}) : m_input;

        m_doubts->display(settled.options);
        m_level.display(settled.options.text(LandAbove.id));
        m_table->display(lesson(), m_input);
        for (const auto &[option, box] : m_flags) {
            box->setChecked(settled.options[*option] || m_input.implied[*option]);
        }
        m_reset->setEnabled(std::ranges::any_of(lesson().options, [this](const Option &option) {
            return option.tiedToInput && m_scene.options.has(option.id);
        }));
        m_open->setEnabled(!failure);
        showGrid();
        showMessage(failure);
    }

    void showGrid()
    {
        Picture picture;
        if (!m_puzzles.empty()) {
            picture = m_puzzles.front()->board();
        } else if (gridOf(m_input) != nullptr) {
            picture = pictureOf(lesson(), m_input);
        }
        std::vector<LegendEntry> legend;
        for (const Tile &tile : lesson().tiles->tiles) {
            const auto isIt = [&](const Symbol &symbol) {
                return symbol.meaning == &tile - lesson().tiles->tiles.data();
            };
            if (tile.number == 0
                && (tile.marker != nullptr ? m_input.implied.has(tile.marker->id)
                                           : std::ranges::any_of(m_input.symbols, isIt))) {
                addToLegend(legend, {tile.role, nameOf(tile), tile.art});
            }
        }
        if (!unknownSymbols().isEmpty()) {
            legend.push_back({Role::Guess, phrase("no meaning yet")});
        }
        m_legend->display(legend);
        m_board->setPicture(picture);
        fitCamera();
    }

    void fitCamera()
    {
        const Picture &picture = m_board->picture();
        const QRectF area = m_board->view().area;
        if (!picture.extent.isEmpty()) {
            m_rig.setStage(fittedCamera(picture, area, m_appearance.style()), picture.bounds,
                           area.size(), false);
        }
    }

    QStringList unknownSymbols() const
    {
        QStringList names;
        for (const Symbol &symbol : m_input.symbols) {
            if (symbol.meaning == Symbol::Unknown) {
                names << symbol.name();
            }
        }
        return names;
    }

    /// Once some characters are named solid, all that were still open are empty.
    void sayTakenAsEmpty(const QStringList &open, int chosen)
    {
        QStringList names;
        for (const Symbol &symbol : m_input.symbols) {
            if (symbol.meaning == 0 && open.contains(symbol.name())) {
                names << symbol.name();
            }
        }
        if (names.size() > (chosen == 0 ? 1 : 0)) {
            m_message->setText(phrase("Took %1 as %2: check the list. %3", listed(names, 6),
                                      nameOf(lesson().tiles->tiles[0]), m_message->text()));
            setLook(m_message, "error", true);
        }
    }

    void showMessage(const Failure &failure)
    {
        QString message;
        QList<QTextEdit::ExtraSelection> lit;
        if (!failure) {
            const Setup &setup = m_puzzles.front()->setup();
            message = (QStringList{setup.summary + u'.'} + setup.notices).join(u' ');
            message += setup.unfinished
                           ? u' ' + phrase("Open it, and click to place the start and the goal.")
                           : QString();
        } else if (!unknownSymbols().isEmpty()) {
            message =
                phrase("It is not plain what this grid's characters mean. Choose a meaning for %1.",
                       listed(unknownSymbols(), 6));
        } else {
            message = failure->line > 0 ? phrase("Line %1: %2.", failure->line, failure->cause)
                                        : phrase("It is not open yet: %1.", failure->cause);
        }
        if (const QTextBlock line =
                m_text->document()->findBlockByNumber(failure ? int(failure->line) - 1 : -1);
            line.isValid()) {
            lit.push_back({QTextCursor(line), {}});
            lit.back().format.setBackground(m_appearance.style().theme->litLine);
            lit.back().format.setProperty(QTextFormat::FullWidthSelection, true);
            if (!m_text->hasFocus()) {
                m_text->setTextCursor(QTextCursor(line));
            }
        }
        m_text->setExtraSelections(lit);
        m_message->setText(withAdvice(message, phrase("you can choose on the right")));
        setLook(m_message, "error", failure.has_value());
    }

    const Appearance &m_appearance;
    Scene m_scene;
    Input m_input;
    std::vector<PuzzlePtr> m_puzzles;
    CameraRig m_rig;

    BoardView *m_board;
    LegendPanel *m_legend;
    QComboBox *m_lessons = newChooser(phrase("Lesson"));
    DoubtList *m_doubts = new DoubtList;
    AlphabetTable *m_table = new AlphabetTable;
    OptionField m_level{LandAbove, std::bind_front(&Preview::choose, this, LandAbove.id)};
    QWidget *m_levelRow = labelled(LandAbove.label, m_level.widget());
    std::vector<std::pair<const OptionOf<bool> *, QCheckBox *>> m_flags;
    QPushButton *m_reset = newButton(phrase("Forget my choices"), "small");
    QPlainTextEdit *m_text = new QPlainTextEdit;
    QLabel *m_message = newLabel();
    QDialogButtonBox *m_buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    QPushButton *m_open = m_buttons->button(QDialogButtonBox::Ok);
};

} // namespace

std::vector<PuzzlePtr> askHowToRead(QWidget *parent, const Appearance &appearance,
                                    const Scene &scene)
{
    Preview preview(parent, appearance, scene);
    return preview.exec() == QDialog::Accepted ? preview.puzzles() : std::vector<PuzzlePtr>();
}

} // namespace gridstep
