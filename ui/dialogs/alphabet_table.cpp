#include "ui/dialogs/alphabet_table.h"

#include "core/kit/grid_reader.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>

namespace gridstep {
namespace {

constexpr int Solid = 1;

} // namespace

AlphabetTable::AlphabetTable()
{
    setAccessibleName(phrase("The characters"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void AlphabetTable::display(const Lesson &lesson, const Input &input)
{
    m_lesson = &lesson;
    m_symbols = input.symbols;
    std::ranges::sort(m_symbols, {}, &Symbol::character);
    const QString focused = focusWidget() != nullptr && focusWidget()->hasFocus()
                                ? focusWidget()->accessibleName()
                                : QString();
    if (QWidget *old = takeWidget()) {
        old->deleteLater(); // One of its lists may be the cause of this call.
    }
    auto *table = new QWidget;
    auto *grid = new QGridLayout(table);
    setWidget(table);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(2, 1);
    for (int column = 0;
         const QString &title : {phrase("Character"), phrase("Count"), phrase("Means")}) {
        grid->addWidget(newLabel(m_symbols.empty() ? QString() : title, "quiet"), 0, column++);
    }
    for (std::size_t index = 0; index < m_symbols.size(); ++index) {
        const Symbol &symbol = m_symbols[index];
        QComboBox *chooser = newChooser(phrase("Meaning of %1", symbol.name()));
        chooser->setPlaceholderText(phrase("Choose…"));
        // The options can make a character empty, solid or an end. Any other meaning is only shown.
        for (int meaning = 0; const Tile &tile : lesson.tiles->tiles) {
            const bool isTwice =
                meaning == Solid && symbol.meaning > Solid && lesson.tiles->takesAnything;
            if ((meaning <= Solid && !isTwice) || tile.marker != nullptr
                || meaning == symbol.meaning) {
                chooser->addItem(tile.number != 0
                                         || (symbol.character == U'1' && input.implied[Costs])
                                     ? phrase("a cost")
                                     : nameOf(tile),
                                 meaning);
            }
            ++meaning;
        }
        chooser->setCurrentIndex(chooser->findData(symbol.meaning));
        chooser->setEnabled(
            (!symbol.isNumber() || !input.implied[Costs]) && !input.given.has(LandAbove.id)
            && (lesson.option(Walls.id) != nullptr || lesson.option(Pieces.id) != nullptr));
        connect(chooser, &QComboBox::activated, this,
                [this, index, chooser] { emit chosen(index, chooser->currentData().toInt()); });
        const int row = int(index) + 1;
        grid->addWidget(
            newLabel(symbol.name(), symbol.meaning == Symbol::Unknown ? "error" : nullptr), row, 0);
        grid->addWidget(newLabel(grouped(symbol.count)), row, 1, Qt::AlignRight);
        grid->addWidget(chooser, row, 2);
        if (chooser->accessibleName() == focused) {
            chooser->setFocus();
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    table->setAutoFillBackground(false);
    table->show();
}

Options AlphabetTable::optionsFor(Options options, std::size_t changed, int meaning) const
{
    const auto tiles = m_lesson->tiles->tiles;
    const auto isEnd = [&tiles](int each) {
        return each != Symbol::Unknown && tiles[each].marker != nullptr;
    };
    const int before = m_symbols[changed].meaning;
    std::vector<Symbol> symbols = m_symbols;
    for (Symbol &symbol : symbols) {
        symbol.meaning = isEnd(meaning) && symbol.meaning == meaning ? 0 : symbol.meaning;
        symbol.meaning =
            m_lesson->tiles->takesAnything ? std::min(symbol.meaning, Solid) : symbol.meaning;
    }
    // Of two characters, both cannot be solid, and of 0 and 1 one must be: the other gives way.
    const auto count = [&symbols](int each) {
        return std::ranges::count(symbols, each, &Symbol::meaning);
    };
    symbols[changed].meaning = Symbol::Unknown;
    if ((meaning == Solid || (meaning == 0 && symbols[changed].isNumber() && before == Solid))
        && count(meaning) == 1 && count(1 - meaning) == 0 && count(Symbol::Unknown) == 1) {
        std::ranges::find(symbols, meaning, &Symbol::meaning)->meaning = 1 - meaning;
    }
    symbols[changed].meaning = meaning;

    // An option cannot be empty, so it names a character that no grid has.
    const auto charactersOf = [&](Role role, bool onlyOne) {
        QString all;
        for (const Symbol &symbol : symbols) {
            if (symbol.meaning != Symbol::Unknown && tiles[symbol.meaning].role == role
                && (!onlyOne || all.isEmpty())) {
                all += symbol.text();
            }
        }
        return all.isEmpty() ? QString(u'∅') : all;
    };
    if (isEnd(before) || isEnd(meaning)) {
        options.set(Ends.id, charactersOf(Role::Start, true) + charactersOf(Role::Goal, true));
    }
    if (!isEnd(meaning) || before == Solid) {
        options.set(m_lesson->option(Walls.id) != nullptr ? Walls.id : Pieces.id,
                    charactersOf(tiles[Solid].role, false));
    }
    return options;
}

} // namespace gridstep
