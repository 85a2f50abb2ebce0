#include "core/kit/pseudocode.h"

#include <QRegularExpression>

namespace gridstep {
namespace {

struct LineTag
{
    QChar mark;
    QString name;
    bool saysNo = false;

    bool names(const QString &step) const
    {
        return name == step || (name.endsWith(".*") && name.chopped(2) == step.section(u'.', 0, 0));
    }
};

struct Line
{
    QString text; ///< Without its indent.
    qsizetype indent = 0;
    std::vector<LineTag> tags;

    bool isIf() const { return text.startsWith("if ") || text.startsWith("else if "); }
    bool isElse() const { return text.startsWith("else"); }
    bool isWhile() const { return text.startsWith("while "); }
    bool isClaimed() const
    {
        return std::ranges::find(tags, false, &LineTag::saysNo) != tags.end();
    }
};

std::vector<Line> linesOf(const QString &code)
{
    static const QRegularExpression tagsBegin(R"( +(?=[@<>][a-z]))");
    std::vector<Line> lines;
    for (const QString &typed : code.split(u'\n', Qt::SkipEmptyParts)) {
        if (typed.trimmed().isEmpty()) {
            continue;
        }
        const QStringList parts = typed.split(tagsBegin);
        Line &line = lines.emplace_back(Line{parts.front().trimmed()});
        line.indent = typed.indexOf(line.text);
        for (const QString &word : parts.mid(1).join(u' ').split(u' ', Qt::SkipEmptyParts)) {
            line.tags.push_back(
                {word.front(), word.mid(1).section(u':', 0, 0), word.endsWith(":no")});
        }
    }
    const qsizetype margin = lines.empty() ? 0 : lines.front().indent;
    for (Line &line : lines) {
        line.indent -= margin;
    }
    return lines;
}

/// Works out the lines that one kind of step runs.
class PathFinder
{
public:
    PathFinder(const std::vector<Line> &lines, const QString &step) : m_lines(lines)
    {
        for (const QChar mark : {u'<', u'@', u'>'}) {
            for (int at = 0; at < std::ssize(lines); ++at) {
                for (const LineTag &tag : lines[at].tags) {
                    if (tag.mark == mark && tag.names(step)) {
                        run(at, tag);
                    }
                }
            }
        }
    }

    const CodePath &path() const { return m_path; }

private:
    void run(int at, const LineTag &tag)
    {
        std::vector<CodePath::Line> way = wayTo(at, tag.mark != u'>');
        m_path.ran.insert(m_path.ran.end(), way.rbegin(), way.rend());
        m_path.ran.push_back(answered(at, !tag.saysNo));
        if (tag.mark == u'@' && m_path.lit == 0) {
            m_path.lit = at + 1;
        }
    }

    CodePath::Line answered(int at, bool answer) const
    {
        const bool isTest = m_lines[at].isIf() || m_lines[at].isWhile();
        return {at + 1, isTest ? std::optional(answer) : std::nullopt};
    }

    /// Whether the last thing that this line or its block does is to leave.
    bool leaves(int at) const
    {
        static const QRegularExpression jump(
            R"((^|[:;] )(continue|break|return|stop|next square)\b)");
        int last = at;
        while (last + 1 < std::ssize(m_lines) && m_lines[last + 1].indent > m_lines[at].indent) {
            ++last;
        }
        return m_lines[last].text.contains(jump);
    }

    /// The lines that are passed on the way to this one, the nearest first.
    std::vector<CodePath::Line> wayTo(int target, bool entersBlocks) const
    {
        std::vector<CodePath::Line> way;
        for (int here = target, at = target - 1; at >= 0 && m_path.find(at + 1) == nullptr; --at) {
            const Line &line = m_lines[at];
            if (line.indent > m_lines[here].indent) {
                continue;
            }
            const bool isHeader = line.indent < m_lines[here].indent;
            const bool isPassed = isHeader ? entersBlocks && !line.isClaimed()
                                           : (line.isIf() && (m_lines[here].isElse() || leaves(at)))
                                                 || (line.isWhile() && m_path.ran.empty());
            if (isPassed) {
                way.push_back(answered(at, isHeader));
            }
            if (!isPassed || !(line.isIf() || line.isElse())) {
                break;
            }
            here = at;
        }
        return way;
    }

    const std::vector<Line> &m_lines;
    CodePath m_path;
};

} // namespace

Pseudocode readPseudocode(const QString &code, const StepKinds &steps)
{
    const std::vector<Line> lines = linesOf(code);
    Pseudocode read;
    for (const StepKind &step : steps) {
        read.events.resize(std::max<std::size_t>(read.events.size(), step.event + 1));
        EventKind &kind = read.events[step.event];
        if (!kind.name.empty()) {
            read.faults << "two steps have the number of " + step.tag;
        }
        kind = {step.tag.section(u'.', 0, 0).toStdString(),
                PathFinder(lines, step.tag).path(),
                step.level,
                step.subject,
                step.paints,
                step.question.pose != nullptr};
        if (kind.code.lit == 0) {
            read.faults << "no line is tagged @" + step.tag;
        }
    }
    for (const Line &line : lines) {
        read.lines << QString(line.indent, u' ') + line.text;
        for (const LineTag &tag : line.tags) {
            if (std::ranges::none_of(
                    steps, [&tag](const StepKind &step) { return tag.names(step.tag); })) {
                read.faults << "no step is called " + tag.name;
            }
        }
        if (std::ranges::none_of(read.events,
                                 [number = int(read.lines.size())](const EventKind &kind) {
                                     return kind.code.find(number) != nullptr;
                                 })) {
            read.faults << "no step runs " + line.text;
        }
    }
    return read;
}

} // namespace gridstep
