#include "core/own/text.h"
#include <QRegularExpression>

#include <functional>

namespace gridstep::own {
namespace {

QString inQuotes(QString text, QChar quote)
{
    return quote
           + text.replace(u'\\', R"(\\)")
                 .replace(quote, u'\\' + QString(quote))
                 .replace(u'\n', "\\n")
                 .replace(u'\t', "\\t")
                 .replace(u'\r', "\\r")
                 .replace(u'\0', "\\0")
                 .replace(u'\x1b', "\\x1b")
           + quote;
}

class Writer
{
public:
    Writer(const State &state, qsizetype most) : m_state(state), m_most(most) {}

    QString text;

    void write(Datum value)
    {
        if (value.isNumber()) {
            text += QString::number(value.number());
        } else if (value.isPair()) {
            text += QString("(%1, %2)").arg(value.first()).arg(value.second());
        } else if (const Constant *constant = m_state.constantOf(value)) {
            write(*constant);
        } else if (m_state.isSpelt(value)) {
            write(Constant{Constant::Kind::String, spellingOf(m_state, value, m_most + 1)});
        } else if (std::ranges::find(m_open, value) != m_open.end()
                   || m_state.objectOf(value) == nullptr || m_open.size() > 30) {
            text += u'…'; // It holds itself.
        } else {
            m_open.push_back(value);
            write(*m_state.objectOf(value));
            m_open.pop_back();
        }
    }

private:
    /// Begins an item, unless there is no room for it.
    bool hasRoom(bool &isFirst)
    {
        text += std::exchange(isFirst, false) ? "" : ", ";
        text += text.size() < m_most ? "" : "…";
        return text.size() < m_most;
    }

    QString quoted(const QString &shown, Constant::Kind kind) const
    {
        if (kind == Constant::Kind::String) {
            const bool needsOther = shown.contains(u'\'') && !shown.contains(u'"');
            return inQuotes(shown, QLatin1Char(needsOther ? '"' : m_state.wording().quote));
        }
        return kind == Constant::Kind::Letter ? inQuotes(shown, u'\'') : shown;
    }

    void write(const Constant &constant)
    {
        if (constant.kind != Constant::Kind::Tuple) {
            const QString shown =
                constant.text.size() > m_most ? constant.text.left(m_most) + u'…' : constant.text;
            text += printable(quoted(shown, constant.kind));
            return;
        }
        if (constant.text == "complex" && constant.items.size() == 2) {
            const QString real = textOf(m_state, constant.items[0]);
            const QString imaginary = textOf(m_state, constant.items[1]) + u'j';
            text += real == "0"
                        ? imaginary
                        : u'(' + real + (imaginary.startsWith(u'-') ? "" : "+") + imaginary + u')';
            return;
        }
        const bool isFrozen = constant.text == "frozenset";
        text += constant.text + (isFrozen ? "({" : "(");
        bool isFirst = true;
        for (auto item = constant.items.begin(); item != constant.items.end() && hasRoom(isFirst);
             ++item) {
            write(*item);
        }
        const bool isLone = constant.items.size() == 1 && constant.text.isEmpty();
        text += isLone && m_state.wording().namesContainers ? "," : "";
        text += isFrozen ? "})" : ")";
    }

    void write(const Object &object)
    {
        const bool isInstance = object.shape == Shape::Instance;
        if (object.columns > 0) {
            writeRows(object);
            return;
        }
        const QString type = m_state.textIn(object.type);
        const bool mayName = m_state.wording().namesContainers;
        const bool isNamed =
            isInstance || (mayName && !QStringList{"list", "dict", "set"}.contains(type));
        if (object.shape == Shape::Set && object.size == 0 && mayName) {
            text += type + "()";
            return;
        }
        const QString brackets = isInstance ? "" : std::array{"[]", "{}"}[int(object.hasKeys())];
        text += (isNamed ? type + u'(' : "") + brackets.left(1);
        bool isFirst = true;
        for (Count at = 0; at < object.items.size(); at += object.hasKeys() ? 2 : 1) {
            const Datum item = object.items[at];
            if (item == Unset) {
                continue;
            }
            if (!hasRoom(isFirst)) {
                break;
            }
            if (const Constant *name = m_state.constantOf(item); isInstance && name != nullptr) {
                text += name->text + u'=';
            } else {
                write(item);
                text += object.shape == Shape::Dict ? ": " : "";
            }
            if (object.shape >= Shape::Dict) {
                write(object.items[at + 1]);
            }
        }
        text += brackets.mid(1) + (isNamed ? ")" : "");
    }

    void writeRows(const Object &array)
    {
        text += "array([";
        bool isFirstRow = true;
        for (Count start = 0; start < array.size && hasRoom(isFirstRow); start += array.columns) {
            text += u'[';
            bool isFirst = true;
            for (Count at = start;
                 at < std::min(start + array.columns, array.size) && hasRoom(isFirst); ++at) {
                write(array.items[at]);
            }
            text += u']';
        }
        text += "])";
    }

    const State &m_state;
    qsizetype m_most;
    std::vector<Datum> m_open;
};

std::optional<double> numberOf(const State &state, Datum value)
{
    const Constant *constant = state.constantOf(value);
    if (constant != nullptr && constant->kind == Constant::Kind::Number) {
        return constant->text.toDouble();
    }
    return value.isNumber() ? std::optional<double>(value.number()) : std::nullopt;
}

std::optional<QList<Datum>> partsOf(const State &state, Datum value)
{
    if (value.isPair()) {
        return QList<Datum>{{value.first() * 4}, {value.second() * 4}};
    }
    return state.tupleOf(value) != nullptr ? std::optional(*state.tupleOf(value)) : std::nullopt;
}

std::partial_ordering compare(const State &state, int depth, Datum a, Datum b)
{
    if (a == b || depth > 12) {
        return a == b ? std::partial_ordering::equivalent : std::partial_ordering::unordered;
    }
    if (const auto x = numberOf(state, a), y = numberOf(state, b); x && y) {
        return *x <=> *y;
    }
    if (const auto x = partsOf(state, a), y = partsOf(state, b); x && y) {
        return std::lexicographical_compare_three_way(
            x->begin(), x->end(), y->begin(), y->end(),
            std::bind_front(compare, std::cref(state), depth + 1));
    }
    const auto isString = [&](Datum value) {
        return value.isConstant() && state.constantOf(value)->kind == Constant::Kind::String;
    };
    return isString(a) && isString(b)
               ? state.constantOf(a)->text.compare(state.constantOf(b)->text) <=> 0
               : std::partial_ordering::unordered;
}

} // namespace

QString printable(QString text)
{
    static const QRegularExpression unseen(R"(\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f])");
    const auto isControl = [](QChar letter) { return letter.category() == QChar::Other_Control; };
    return std::ranges::any_of(std::as_const(text), isControl) ? text.remove(unseen) : text;
}

Datum firstItemOf(const Object &container)
{
    for (Count at = 0; at < container.items.size(); at += container.hasKeys() ? 2 : 1) {
        if (container.items[at] != Unset) {
            return container.items[at];
        }
    }
    return Unset;
}

QString spellingOf(const State &state, Datum letters, qsizetype most)
{
    const Object &list = *state.objectOf(letters);
    const Count length = state.isTerminator(list.filling) ? list.endUsed : list.size;
    QString text;
    for (Count at = 0; at < std::min<Count>({length, list.size, most}); ++at) {
        text += state.textIn(list.items[at]);
    }
    return text;
}

QString textOf(const State &state, Datum value, qsizetype most)
{
    Writer writer(state, most);
    writer.write(value);
    return writer.text;
}

bool isData(const State &state, Datum value)
{
    const Constant *constant = state.constantOf(value);
    const Object *object = state.objectOf(value);
    const bool isBareClass =
        object != nullptr && object->size == 0 && state.textIn(object->type).startsWith("class ");
    return !isBareClass && (constant == nullptr || constant->kind != Constant::Kind::Hidden);
}

std::optional<std::vector<Datum>> inHeapOrder(const State &state, const Object &heap, Count most)
{
    std::vector<Datum> taken;
    if (heap.isSorted) {
        for (Count at = 0; at < std::min(heap.size, most); ++at) {
            taken.push_back(heap.items[at]);
        }
        return taken;
    }
    std::vector<Count> next(heap.size > 0 ? 1 : 0); // The places whose parents have been taken.
    while (!next.empty() && std::ssize(taken) < most) {
        auto least = next.begin();
        for (auto other = least + 1; other != next.end(); ++other) {
            const std::partial_ordering order =
                compare(state, 0, heap.items[*other], heap.items[*least]);
            if (order == std::partial_ordering::unordered) {
                return std::nullopt;
            }
            least = order < 0 ? other : least;
        }
        const Count place = *least;
        next.erase(least);
        taken.push_back(heap.items[place]);
        for (Count child = 2 * place + 1; child <= 2 * place + 2 && child < heap.size; ++child) {
            next.push_back(child);
        }
    }
    return taken;
}

Datum attributeOf(const State &state, const Object &object, QStringView name)
{
    for (Count at = 0; object.shape == Shape::Instance && at < object.items.size(); at += 2) {
        if (const Constant *key = state.constantOf(object.items[at]);
            key != nullptr && key->text == name) {
            return object.items[at + 1];
        }
    }
    return Unset;
}

} // namespace gridstep::own
