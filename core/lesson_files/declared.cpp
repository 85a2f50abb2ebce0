#include "core/lesson_files/declared.h"

#include "core/input/lines.h"
#include "core/kit/scene.h"

#include <QRegularExpression>

namespace gridstep::lesson_files {
namespace {

using Kind = Written::Kind;

constexpr std::size_t MostKinds = 36;

/// The value that the file gives to a name. Its line is 0 if there is none.
Written assignedTo(const QString &name, const Module &module)
{
    const Part *part = module.find(name);
    if (part == nullptr) {
        return {};
    }
    Written value = valueOf(splitAt(part->header().tokens, u"=").back());
    value.line = std::max(value.line, part->header().line);
    return value;
}

/// A docstring's first line, and all the rest as one.
std::pair<QString, QString> titleIn(const Statement &statement)
{
    const QString text = statement.isOnlyText() ? valueOf(statement.tokens).text.trimmed() : "";
    return {text.section(u'\n', 0, 0).simplified(), text.section(u'\n', 1).simplified()};
}

Result<Role> paintNamed(const Written &colour)
{
    const QString name = colour.text.toLower().replace("gray", "grey");
    for (int role = int(Role::Paint); const char *known : PaintNames) {
        if (name.endsWith(known)) {
            return Role(role);
        }
        ++role;
    }
    if (name == "white") {
        return Role::Ground;
    }
    return Error{phrase("there is no colour '%1'; the colours are %2", colour.text.left(40),
                        listed(QStringList(PaintNames.begin(), PaintNames.end()) << "white", 20)),
                 colour.line};
}

/// The first is the empty ground, # is a wall, and the others take the colours that are left.
void giveColours(std::vector<CellKind> &cells)
{
    QStringList left{"tan",  "green", "red",   "purple", "orange",
                     "teal", "pink",  "brown", "grey",   "blue"};
    const auto isTaken = [&cells](Role role) {
        return std::ranges::count(cells, role, &CellKind::role) > 0;
    };
    for (CellKind &cell : cells) {
        const QStringList wishes{cell.character == u'#' ? "black" : "white"};
        for (const QString &name : wishes + left) {
            if (const Role role = *paintNamed({.text = name});
                cell.role == Role::None && !isTaken(role)) {
                cell.role = role;
            }
        }
        cell.role = cell.role == Role::None ? Role::Ground : cell.role;
    }
}

Failure readCells(Declared &declared)
{
    const Written all = assignedTo("CELLS", declared.module);
    if (all.line == 0) {
        return std::nullopt;
    }
    if (all.kind != Kind::Dictionary || all.items.size() < 4 || all.items.size() > 2 * MostKinds) {
        return Error{phrase("CELLS should be written out, with from 2 to %1 kinds of cell, as in "
                            "{\".\": \"empty\", \"#\": \"wall\"}",
                            Count{MostKinds}),
                     all.line};
    }
    for (std::size_t at = 0; at < all.items.size(); at += 2) {
        const Written &key = all.items[at];
        const Written &value = all.items[at + 1];
        const bool isPair = value.kind == Kind::List && value.items.size() == 2;
        const Written &name = isPair ? value.items[0] : value;
        if (key.kind != Kind::Text || key.text.size() != 1 || key.text < " " || key.text > "~") {
            return Error{phrase("each key of CELLS should be one ASCII character in quotes, as "
                                "\"#\" is, so that a program in any language can read it"),
                         key.line};
        }
        if (name.kind != Kind::Text || name.text.trimmed().isEmpty()) {
            return Error{phrase("'%1' should have a name in quotes, or a pair such as (\"wall\", "
                                "\"grey\")",
                                key.text),
                         key.line};
        }
        if (std::ranges::count(declared.cells, key.text[0], &CellKind::character) > 0) {
            return Error{phrase("CELLS has '%1' twice", key.text), key.line};
        }
        const auto role = isPair ? paintNamed(value.items[1]) : Role::None;
        if (!role) {
            return role.error();
        }
        declared.cells.push_back({key.text[0], name.text.simplified(), *role});
    }
    giveColours(declared.cells);
    return std::nullopt;
}

/// Without the blank lines round it, and the indent that it has from standing in the file.
Sample sampleOf(const QString &name, const Written &value, bool keepsSpaces)
{
    static const QRegularExpression spacesAtEnd("[ \t]+$", QRegularExpression::MultilineOption);
    const QString text = keepsSpaces ? value.text : QString(value.text).remove(spacesAtEnd);
    QStringList rows = value.kind == Kind::Text ? text.split(u'\n') : QStringList();
    std::ranges::transform(value.items, std::back_inserter(rows), &Written::text);
    Sample sample{name,
                  {},
                  value.items.empty() ? value.line : value.items.front().line,
                  value.items.empty() ? rows.value(0).isEmpty()
                                      : value.items.back().line > value.items.front().line};
    if (value.kind == Kind::Text && rows.size() > 1) {
        rows.resize(rows.size() - int(rows.back().trimmed().isEmpty()));
        for (; rows.size() > 1 && rows.front().isEmpty(); ++sample.line) {
            rows.removeFirst();
        }
    }
    qsizetype indent = keepsSpaces || !text.startsWith(u'\n') ? 0 : text.size();
    for (const QString &row : rows) {
        indent = row.trimmed().isEmpty() ? indent : std::min(indent, indentOf(row));
    }
    for (const QString &row : rows) {
        sample.text += row.mid(indent) + u'\n';
    }
    return sample;
}

Failure readExamples(Declared &declared)
{
    const Written all = assignedTo("EXAMPLES", declared.module);
    if (all.kind != Kind::Dictionary) {
        return Error{phrase("the lesson needs EXAMPLES, written out as in {\"small\": \"..#\"}"),
                     all.line};
    }
    const bool keepsSpaces = std::ranges::count(declared.cells, u' ', &CellKind::character) > 0;
    const auto isText = [](const Written &value) { return value.kind == Kind::Text; };
    for (std::size_t at = 0; at < all.items.size(); at += 2) {
        const Written &name = all.items[at];
        const Written &value = all.items[at + 1];
        const bool isRows = value.kind == Kind::List && std::ranges::all_of(value.items, isText);
        if (!isText(name) || name.text.trimmed().isEmpty() || (!isText(value) && !isRows)) {
            return Error{phrase("an example is a name in quotes, and then a text in quotes or a "
                                "list of them; it is read without running the file"),
                         name.line};
        }
        if (std::ranges::count(declared.examples, name.text.simplified(), &Sample::name) > 0) {
            return Error{phrase("EXAMPLES has '%1' twice", name.text.left(40)), name.line};
        }
        declared.examples.push_back(sampleOf(name.text.simplified(), value, keepsSpaces));
    }
    return std::nullopt;
}

/// `moves=4`, or with a choice `moves: Literal[4, 8] = 4`.
Result<Parameter> parameterOf(Tokens tokens, const Module &module)
{
    const std::vector<Tokens> sides = splitAt(tokens, u"=");
    Written usual = sides.size() == 2 ? valueOf(sides.back()) : Written{};
    if (usual.kind == Kind::Name && module.find(usual.text) != nullptr) {
        usual = assignedTo(usual.text, module);
    }
    Parameter parameter{
        .name = tokens.front().text, .usual = usual.text, .isText = usual.kind == Kind::Text};
    bool isWhole = false;
    bool isNumber = false;
    std::ignore = std::pair(usual.text.toLongLong(&isWhole), usual.text.toDouble(&isNumber));
    if (usual.kind == Kind::Text) {
        parameter.kind = OptionKind::Characters;
    } else if (usual.kind == Kind::Number && isNumber) {
        parameter.kind = isWhole ? OptionKind::Integer : OptionKind::Decimal;
    } else if (usual.text == "True" || usual.text == "False") {
        // A flag can only be given, so one that is on needs a way to say no.
        parameter.kind = OptionKind::Flag;
        parameter.usual = usual.text == "True" ? "yes" : "";
        parameter.choices = usual.text == "True" ? QStringList{"yes", "no"} : QStringList();
    } else {
        return Error{phrase("%1 would be an option, so it needs a number, a text, True or False to "
                            "start with, as in %1=4",
                            parameter.name),
                     tokens.front().line};
    }
    const auto literal = std::ranges::find(sides.front(), "Literal", &Token::text);
    if (literal != sides.front().end()) {
        std::ranges::transform(valueOf({literal + 1, sides.front().end()}).items,
                               std::back_inserter(parameter.choices), &Written::text);
    }
    if (!parameter.choices.isEmpty() && !parameter.choices.contains(parameter.usual)) {
        return Error{phrase("%1 starts with a value that is none of its choices", parameter.name),
                     tokens.front().line};
    }
    return parameter;
}

Result<Function> functionNamed(const Written &name, const Module &module)
{
    const Part *part = name.kind == Kind::Name ? module.find(name.text) : nullptr;
    if (part == nullptr || !part->header().startsWith(u"def")) {
        return Error{
            name.kind == Kind::Name
                ? phrase("there is no function %1 in this file", name.text)
                : phrase("list each method by its function's name, with no quotes or brackets"),
            name.line};
    }
    const Statement &header = part->header();
    Function function{name.text, header.line};
    if (part->head + 1 < std::ssize(part->statements)) {
        std::tie(function.title, function.advice) = titleIn(part->statements[part->head + 1]);
    }
    const Tokens bracket = splitAt(splitAt(header.tokens, u":").front(), u"->").front();
    const std::vector<Tokens> parameters =
        bracket.size() > 4 ? splitAt(bracket.subspan(3, bracket.size() - 4), u",")
                           : std::vector<Tokens>();
    if (parameters.empty() || name.text == Program::MethodId) {
        return Error{
            parameters.empty()
                ? phrase("%1 needs a first parameter for the input, as in def %1(rows):", name.text)
                : phrase("a student's program is called %1, so give this method another name",
                         name.text),
            header.line};
    }
    for (const Tokens tokens : std::span(parameters).subspan(1)) {
        if (!tokens.empty() && tokens.front().isName()) {
            const auto parameter = parameterOf(tokens, module);
            if (!parameter) {
                return parameter.error();
            }
            function.options.push_back(*parameter);
        }
    }
    return function;
}

/// A name that is nearly one of ours, and that nothing uses, would be passed over in silence.
Failure checkSpelling(Declared &declared)
{
    const std::vector<Part> &parts = declared.module.parts;
    for (const QString known : {"CELLS", "EXAMPLES", "METHODS", "FLAWED", "ANSWER", "HIDDEN"}) {
        for (const Part &part :
             declared.module.find(known) == nullptr ? std::span(parts) : std::span<const Part>()) {
            const auto usesIt = [&part](const Part &other) { return other.mentions(part.name); };
            if (!part.isDefinition() && part.name.toUpper().startsWith(known.left(3))
                && std::ranges::count_if(parts, usesIt) == 1) {
                return Error{
                    phrase("nothing uses %1; call it %2, or take it out", part.name, known),
                    part.header().line};
            }
        }
    }
    return std::nullopt;
}

Failure readMethods(Declared &declared)
{
    const Written all = assignedTo("METHODS", declared.module);
    const Written flawed = assignedTo("FLAWED", declared.module);
    if (all.kind != Kind::List || all.items.empty()) {
        return Error{
            phrase("the lesson needs METHODS, a list of its functions, as in METHODS = [search]"),
            all.line};
    }
    for (const Written &name : all.items) {
        const auto function = functionNamed(name, declared.module);
        if (!function || std::ranges::count(all.items, name.text, &Written::text) > 1) {
            return function ? Error{phrase("METHODS has %1 twice", name.text), name.line}
                            : function.error();
        }
        declared.methods.push_back(*function);
    }
    if (flawed.line > 0 && flawed.kind != Kind::List) {
        return Error{phrase("FLAWED should be a list, as METHODS is"), flawed.line};
    }
    for (const Written &name : flawed.items) {
        const auto method = std::ranges::find(declared.methods, name.text, &Function::name);
        if (method == declared.methods.end()) {
            return Error{phrase("%1 is in FLAWED, so put it in METHODS too", name.text.left(40)),
                         name.line};
        }
        if (method == declared.methods.begin()) {
            return Error{phrase("%1 is the first of METHODS, which gives the right answer, so it "
                                "cannot be flawed; put a right one first",
                                name.text),
                         name.line};
        }
        method->isFlawed = true;
    }
    return std::nullopt;
}

} // namespace

Result<Declared> declaredIn(const QString &text)
{
    if (text.size() > limits::ProgramCharacters) {
        return Error{phrase("the lesson is longer than %1 characters", limits::ProgramCharacters)};
    }
    if (const qsizetype stray = text.indexOf(QChar::ReplacementCharacter); stray >= 0) {
        return Error{phrase("a character here is not UTF-8; save the file as UTF-8"),
                     text.left(stray).count(u'\n') + 1};
    }
    auto module = moduleOf(text);
    if (!module) {
        return module.error();
    }
    Declared declared{std::move(*module)};
    if (!declared.module.parts.empty()) {
        std::tie(declared.title, declared.question) =
            titleIn(declared.module.parts.front().header());
    }
    if (declared.question.isEmpty()) {
        return Error{phrase("a lesson begins with a text in three quotes: its title, a blank line, "
                            "and then its question"),
                     1};
    }
    const Written answer = assignedTo("ANSWER", declared.module);
    declared.answerName = answer.kind == Kind::Text ? answer.text.simplified() : phrase("answer");
    std::ranges::transform(assignedTo("HIDDEN", declared.module).items,
                           std::back_inserter(declared.hidden), &Written::text);
    for (const auto read : {checkSpelling, readCells, readExamples, readMethods}) {
        if (const Failure failure = read(declared)) {
            return *failure;
        }
    }
    return declared;
}

} // namespace gridstep::lesson_files
