#include "core/kit/listing.h"

#include "core/input/files.h"

#include <QFile>
#include <QRegularExpression>

#include <mutex>

namespace gridstep {
namespace {

QStringList namesIn(const QString &code)
{
    static const QRegularExpression name(R"("[^"]*"|'[^']*'|\.\w+|\b([A-Za-z_]\w*))");
    QStringList names;
    for (const auto &match : name.globalMatch(code)) {
        names << match.captured(1);
    }
    names.removeAll(QString());
    return names;
}

/// Python, Java and C++ differ here only in their brackets.
Listing::Line lineOf(const QString &code, int depth)
{
    using enum Listing::Line::Kind;
    static const QRegularExpression header(
        R"(^(if|elif|else|while|for)\b ?(?:(\((?:[^()]|(?2))*\))(?= \{| \w.*;)|(.*?):(?= |$)) ?\{?(.*))");
    static const QRegularExpression function(R"(^(?:def|[\w<> ]+) (\w+)\((.*)\)(?::| \{)$)");
    static const QRegularExpression setting(R"((?:^|, )(\[?[\w, <>]+\]?) [-+*|]?= )");
    static const QRegularExpression turn(R"(^.*?(?: in | : | = ))");

    Listing::Line line{.depth = depth, .statement = code, .names = namesIn(code)};
    if (const auto match = header.match(code); match.hasMatch()) {
        const QMap<QString, Listing::Line::Kind> kinds{
            {"if", If}, {"elif", ElseIf}, {"else", Else}, {"while", While}, {"for", For}};
        line.kind = kinds[match.captured(1)];
        line.head = match.captured(2).mid(1, match.capturedLength(2) - 2) + match.captured(3);
        line.statement = match.captured(4).trimmed();
        line.assigned =
            line.kind == For ? namesIn(turn.match(line.head).captured()) : QStringList();
    } else if (const auto defines = function.match(code); defines.hasMatch()) {
        line.kind = Function;
        line.head = defines.captured(1);
        line.statement.clear();
        line.assigned = namesIn(defines.captured(2));
    } else if (code == "}") {
        line.kind = End;
    }
    for (const auto &match : setting.globalMatch(line.statement)) {
        line.assigned << namesIn(match.captured(1));
    }
    return line;
}

QString spelt(const QJsonValue &value, bool isPython)
{
    if (value.isArray() || value.isObject()) {
        QStringList items;
        for (const QJsonValue item : (value.isArray() ? value : value["tuple"]).toArray()) {
            items << spelt(item, isPython);
        }
        const char *inPython = value.isArray() ? "[%1]" : "(%1)";
        return QString(isPython ? inPython : "{%1}").arg(items.join(", "));
    }
    if (value.isNull()) {
        return isPython ? "None" : "{}";
    }
    if (value.isBool() && isPython) {
        return value.toBool() ? "True" : "False";
    }
    return value.isString() ? u'"' + value.toString() + u'"' : value.toVariant().toString();
}

} // namespace

QString listingSource(const QString &name, Language language)
{
    // A C++ listing ends in .cc, which keeps it out of Gridstep's own build.
    const QString path = ":/lessons/" + name + std::array{".py", ".java", ".cc"}[int(language)];
    return QFile::exists(path) ? *readTextFile(path) : QString();
}

std::shared_ptr<const Listing> Listing::of(const QString &source)
{
    static std::mutex mutex;
    static QHash<QString, std::shared_ptr<Listing>> known;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<Listing> &listing = known[source];
    if (!listing) {
        listing = std::make_shared<Listing>();
        listing->read(source);
        listing->paths = pathsIn(*listing);
    }
    return listing;
}

std::shared_ptr<const Listing> Listing::plain(const QStringList &lines, const QStringList &program)
{
    const auto listing = std::make_shared<Listing>();
    listing->texts = lines;
    listing->m_program = program.isEmpty() ? lines : program;
    return listing;
}

void Listing::read(const QString &source)
{
    static const QRegularExpression tagged(R"( *(?:#|//) ([@!].*))");
    static const QRegularExpression comment("  #.*");
    qsizetype margin = -1; // Of the part that is on show.
    for (QString text : source.split(u'\n')) {
        const QStringList tags = tagged.match(text).captured(1).split(u' ', Qt::SkipEmptyParts);
        const qsizetype indent = text.size() - text.trimmed().size();
        if (tags == QStringList{"@show"} || tags == QStringList{"@hide"}) {
            margin = tags.front() == "@show" ? indent : -1;
            continue;
        }
        m_program << text.remove(tagged);
        if (margin < 0 || text.isEmpty()) {
            continue;
        }
        Line &line =
            lines.emplace_back(lineOf(text.trimmed().remove(comment), int(indent - margin) / 4));
        line.number = int(m_program.size());
        texts << QString(qsizetype{2} * line.depth, u' ') + text.trimmed();
        const bool isTest = line.kind == Line::Kind::If || line.kind == Line::Kind::ElseIf
                            || line.kind == Line::Kind::While;
        for (const QString &tag : tags) {
            marks.push_back({tag.mid(1).section(u':', 0, 0).split(u'|'), int(lines.size()),
                             isTest ? std::optional(!tag.endsWith(":no")) : std::nullopt,
                             tag.startsWith(u'!')});
        }
    }
}

QString Listing::program(const QJsonObject &constants) const
{
    static const QRegularExpression constant(
        R"(^(?:\S.* |    static .* )?([A-Z_]+) = (.*?)(;|  #|$))");
    QStringList all = m_program;
    for (QString &text : all) {
        if (const auto match = constant.match(text); constants.contains(match.captured(1))) {
            text.replace(match.capturedStart(2), match.capturedLength(2),
                         spelt(constants[match.captured(1)], match.captured(3) != ";"));
        }
    }
    return all.join(u'\n');
}

int Listing::markOf(const StepTag &tag) const
{
    for (const std::string_view name : {tag.text, tag.event()}) {
        for (int mark = 0; mark < std::ssize(marks); ++mark) {
            if (marks[mark].tags.contains(QLatin1String(name.data(), qsizetype(name.size())))) {
                return mark;
            }
        }
    }
    return -1;
}

std::vector<int> Listing::calledBy(const Line &line) const
{
    const auto calls = [](const Line &caller, const QString &name) {
        return caller.names.contains(name) && caller.statement.contains(name + u'(');
    };
    // A loop's variable that is called may be any function that no line calls by its name.
    const bool callsVariable = std::ranges::any_of(lines, [&](const Line &loop) {
        return loop.kind == Line::Kind::For && calls(line, loop.assigned.value(0));
    });
    std::vector<int> called;
    for (int at = 0; at < std::ssize(lines); ++at) {
        const auto callsIt = [&](const Line &caller) { return calls(caller, lines[at].head); };
        if (lines[at].kind == Line::Kind::Function
            && (callsIt(line) || (callsVariable && std::ranges::none_of(lines, callsIt)))) {
            called.push_back(at);
        }
    }
    return called;
}

} // namespace gridstep
