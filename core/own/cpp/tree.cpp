#include "core/own/cpp/outline.h"

#include <algorithm>
#include <span>

namespace gridstep::own::cpp {
namespace {

constexpr std::string_view Maps = "map unordered_map";
constexpr std::string_view Containers =
    "array deque list multiset priority_queue queue set stack unordered_set vector";

class TreeMaker
{
public:
    explicit TreeMaker(const Syntax &syntax) : m_syntax(syntax)
    {
        for (const Function &function : syntax.functions) {
            (function.owner >= 0 ? m_methods : m_functions).insert(function.name);
        }
        for (const Class &each : syntax.classes) {
            m_classes.insert(each.name);
        }
    }

    QJsonValue of(const Node &node) const
    {
        return node.kind < Kind::Function ? ofExpression(node) : ofStatement(node);
    }

private:
    using Kind = Node::Kind;
    using Nodes = std::span<const Node>;

    const std::string &wordOf(const Node &node) const { return m_syntax.textAt(node.at); }
    static QString named(const std::string &name) { return QString::fromStdString(name); }

    QJsonArray with(QJsonArray head, Nodes parts) const
    {
        for (const Node &part : parts) {
            head << of(part);
        }
        return head;
    }

    /// Unlike braces, this never mistakes a single array for a copy of itself.
    static QJsonArray bare(const char *kind) { return QJsonArray() << kind; }

    QJsonArray ofVariable(int number) const
    {
        const Variable &variable = m_syntax.variables[number];
        return variable.isField ? QJsonArray{"field", named(variable.name)}
                                : QJsonArray{"name", named(variable.name),
                                             variable.slot >= 0 ? variable.slot : -2 - number};
    }

    bool hasType(const Node &node, std::string_view names) const
    {
        const Variable *variable = m_syntax.variableOf(node);
        return variable != nullptr && variable->sides == 0 && isAmong(variable->typeName, names);
    }

    QJsonValue ofExpression(const Node &node) const
    {
        switch (node.kind) {
        case Kind::Absent:
            return {};
        case Kind::Name:
            return node.number >= 0 ? ofVariable(node.number)
                                    : QJsonArray{"name", named(wordOf(node)), -1};
        case Kind::Literal:
            return ofLiteral(node, 1);
        case Kind::Parentheses:
        case Kind::Cast:
            return of(node.parts.front());
        case Kind::Braces:
            return with(bare("list"), node.parts);
        case Kind::Call:
            return node.parts.front().is(Kind::Member) ? ofMethod(node) : ofCall(node);
        case Kind::Index:
            return with(bare("index"), node.parts);
        case Kind::Member:
            return ofMember(node);
        case Kind::Unary:
            return ofUnary(node);
        case Kind::Binary:
            if (wordOf(node) == ">>") {
                return QJsonArray{"other", of(node.parts.front()), readInto(node.parts.back())};
            }
            return with(bare(kindOfOperator(wordOf(node))), node.parts);
        case Kind::Assignment:
            return with(bare(wordOf(node) == "=" ? "=" : "+="), node.parts);
        case Kind::Choice:
            return with(bare("either"), node.parts);
        case Kind::New:
            return wordOf(node) == "[" ? with(bare("array"), node.parts)
                                       : made(m_syntax.textAt(node.first + 1), node.parts);
        default:
            return bare("other");
        }
    }

    /// For what `cin` or `scanf` is given. An item of an array is then assigned to.
    QJsonValue readInto(const Node &node) const
    {
        const QJsonValue target = of(node);
        return target[0] == "index" ? QJsonArray{"=", target, bare("other")} : target;
    }

    static const char *kindOfOperator(const std::string &symbol)
    {
        if (isAmong(symbol, "+ - * / % < <= > >=")) {
            return symbol.c_str();
        }
        return isAmong(symbol, "== !=") ? "==" : "other";
    }

    QJsonArray ofLiteral(const Node &node, int sign) const
    {
        bool isInteger = false;
        const int number = named(wordOf(node)).toInt(&isInteger);
        return isInteger ? QJsonArray{"number", sign * number} : bare("other");
    }

    QJsonValue ofUnary(const Node &node) const
    {
        const Node &operand = node.parts.front();
        if (isAmong(wordOf(node), "++ --")) {
            return QJsonArray{"+=", of(operand), QJsonArray{"number", 1}};
        }
        if (wordOf(node) == "-" && operand.is(Kind::Literal)) {
            return ofLiteral(operand, -1);
        }
        const bool isFirstItem = wordOf(node) == "*" && operand.is(Kind::Call)
                                 && operand.parts.front().is(Kind::Member)
                                 && isAmong(wordOf(operand.parts.front()), "begin rbegin");
        if (isFirstItem) {
            return with(bare("take"), operand.parts.front().parts);
        }
        return isAmong(wordOf(node), "* & +") ? of(operand) : with(bare("other"), node.parts);
    }

    QJsonArray ofMember(const Node &node) const
    {
        const Node &object = node.parts.front();
        if (isAmong(wordOf(node), "first second")) {
            return {"index", of(object), QJsonArray{"number", wordOf(node) == "first" ? 0 : 1}};
        }
        const bool isOwn = object.is(Kind::Literal);
        return with({"field", named(wordOf(node))}, isOwn ? Nodes() : Nodes(node.parts));
    }

    /// A value of a type, from what its constructor is given.
    QJsonValue made(const std::string &type, Nodes arguments) const
    {
        const bool isOne = arguments.size() == 1;
        if (m_classes.contains(type)) {
            return isOne && hasType(arguments.front(), type)
                       ? of(arguments.front())
                       : with({"call", named(type)}, arguments);
        }
        if (isOne && (hasType(arguments.front(), Containers) || hasType(arguments.front(), Maps))) {
            return with(bare("copy"), arguments);
        }
        if (isAmong(type, Containers)) {
            QJsonArray array = with(bare("array"), arguments.first(arguments.empty() ? 0 : 1));
            const QJsonArray row =
                arguments.size() == 2 ? of(arguments[1]).toArray() : QJsonArray();
            for (int side = 1; side < row.size() && row[0] == "array"; ++side) {
                array << row[side];
            }
            return array;
        }
        if (isAmong(type, Maps) || (isAmong(type, "pair tuple") && arguments.size() > 1)) {
            return isAmong(type, Maps) ? bare("map") : with(bare("tuple"), arguments);
        }
        return isOne ? of(arguments.front()) : with(bare("other"), arguments);
    }

    QJsonValue ofCall(const Node &node) const
    {
        const Node &callee = node.parts.front();
        const Nodes arguments = Nodes(node.parts).subspan(1);
        const std::string name = callee.is(Kind::Name) ? wordOf(callee) : "";
        const std::string &type = m_syntax.typeNamed(name);
        if (m_functions.contains(name) && !isAmong(name, "min max")) {
            return with({"call", named(name)}, arguments);
        }
        if (name == "scanf") {
            QJsonArray all = bare("other");
            for (const Node &argument : arguments) {
                all << readInto(argument);
            }
            return all;
        }
        if (name == "get" && arguments.size() == 1 && callee.at + 2 < callee.end) {
            const int place = named(m_syntax.textAt(callee.at + 2)).toInt();
            return QJsonArray{"index", of(arguments.front()), QJsonArray{"number", place}};
        }
        for (const auto &[kind, names] : {std::pair("tuple", "make_pair make_tuple tie"),
                                          {"extreme", "min max"},
                                          {"size", "size ssize strlen"},
                                          {"copy", "move"}}) {
            if (isAmong(name, names)) {
                return with(bare(kind), arguments);
            }
        }
        if (wordOf(node) == "{" && !m_classes.contains(type)) {
            return with(bare("list"), arguments);
        }
        const bool isType = m_classes.contains(type) || isAmong(type, Containers)
                            || isAmong(type, "pair tuple int long size_t static_cast");
        // A lambda that is given itself calls itself by that parameter's name.
        const bool isSelf =
            !arguments.empty() && callee.number >= 0 && arguments.front().number == callee.number;
        const std::string &called =
            isSelf ? m_syntax.functions[m_syntax.variables[callee.number].function].name : name;
        return isType && callee.number < 0 ? made(type, arguments)
                                           : with({"call", named(called)}, arguments);
    }

    QJsonValue ofMethod(const Node &node) const
    {
        const Node &object = node.parts.front().parts.front();
        const std::string &name = wordOf(node.parts.front());
        const Nodes arguments = Nodes(node.parts).subspan(1);
        if (m_methods.contains(name) && !hasType(object, Containers) && !hasType(object, Maps)) {
            return with({"call", named(name)}, arguments);
        }
        const bool isAdding =
            isAmong(name, "emplace emplace_back emplace_front insert push push_back push_front");
        if (isAdding && !arguments.empty()) {
            return ofAdding(object, name, arguments);
        }
        if (isAmong(name, "assign resize")) {
            return QJsonArray{"=", of(object), made("vector", arguments)};
        }
        if (name == "find" && !hasType(object, Containers) && !hasType(object, Maps)) {
            return QJsonArray{"find", of(object)};
        }
        for (const auto &[kind, names] : {std::pair("take", "back front top"),
                                          {"size", "length size"},
                                          {"index", "at"},
                                          {"seek", "contains count erase find"}}) {
            if (isAmong(name, names)) {
                return with({kind, of(object)}, arguments);
            }
        }
        return with({"other", of(object)}, arguments);
    }

    QJsonArray ofAdding(const Node &container, const std::string &method, Nodes arguments) const
    {
        const QJsonArray item = arguments.size() > 1 && method.starts_with("emplace")
                                    ? with(bare("tuple"), arguments)
                                    : of(arguments.back()).toArray();
        if (hasType(container, Maps) && item.size() == 3) {
            return {"=", QJsonArray{"index", of(container), item[1]}, item[2]};
        }
        return {"add", of(container), item};
    }

    QJsonValue ofStatement(const Node &node) const
    {
        const int first = m_syntax.lineOf(node);
        const int last = m_syntax.tokens[std::max(node.end - 1, 0)].line;
        switch (node.kind) {
        case Kind::Function:
            return ofFunction(node);
        case Kind::Block:
        case Kind::Declaration:
            return node.is(Kind::Declaration) && node.parts.size() == 1
                       ? of(node.parts.front())
                       : with(bare("block"), node.parts);
        case Kind::Simple:
            return of(node.parts.front());
        case Kind::Declarator:
        case Kind::Bindings:
            return QJsonArray{"=", targetOf(node), valueOf(node)};
        case Kind::Class:
            return ofClass(node);
        case Kind::For:
            return QJsonArray{"loop",
                              first,
                              last,
                              of(node.parts[0]),
                              of(node.parts[1]),
                              of(node.parts[2]),
                              body(node.parts[3])};
        case Kind::ForEach:
            return ofForEach(node, first, last);
        case Kind::Return:
            return with(bare("return"), node.parts);
        case Kind::If:
        case Kind::While:
            return QJsonArray{"other", of(node.parts[0]), of(node.parts[1]), body(node.parts[2]),
                              node.is(Kind::If) ? of(node.parts[3]) : QJsonValue()};
        default:
            return with(bare("other"), node.parts);
        }
    }

    QJsonValue body(const Node &node) const
    {
        return node.is(Kind::Block) ? of(node) : QJsonArray{"block", of(node)};
    }

    QJsonArray targetOf(const Node &declared) const
    {
        if (declared.is(Kind::Declarator)) {
            return ofVariable(declared.number);
        }
        QJsonArray names = bare("tuple");
        for (const Node &part : declared.parts) {
            if (part.is(Kind::Declarator)) {
                names << ofVariable(part.number);
            }
        }
        return names;
    }

    QJsonValue valueOf(const Node &declared) const
    {
        const Node &given = declared.parts.back();
        const Variable *variable = m_syntax.variableOf(declared);
        const bool isBlank =
            given.is(Kind::Absent) || (given.is(Kind::Braces) && given.parts.empty());
        if (variable != nullptr && variable->sides > 0 && (isBlank || given.parts.size() == 1)) {
            return with(bare("array"), Nodes(declared.parts).first(declared.parts.size() - 1));
        }
        if (isBlank || given.is(Kind::Arguments)) {
            return made(variable != nullptr ? variable->typeName : "", given.parts);
        }
        const bool isObject = variable != nullptr && variable->sides == 0 && given.is(Kind::Braces)
                              && m_classes.contains(variable->typeName);
        return isObject ? made(variable->typeName, given.parts) : of(given);
    }

    QJsonArray ofForEach(const Node &node, int first, int last) const
    {
        const std::vector<Node> &declared = node.parts[0].parts;
        const Node &range = node.parts[1];
        return {"for",
                first,
                last,
                declared.empty() ? bare("other") : targetOf(declared.back()),
                hasType(range, Maps) ? QJsonArray{"entries", of(range)} : of(range),
                body(node.parts[2])};
    }

    QJsonArray ofFunction(const Node &node) const
    {
        const Function &function = m_syntax.functions[node.number];
        QJsonArray parameters = bare("tuple");
        for (const Parameter &parameter : function.parameters) {
            parameters << (parameter.variable >= 0 ? ofVariable(parameter.variable)
                                                   : bare("other"));
        }
        QJsonArray statements = bare("block");
        for (const Node &part : Nodes(node.parts).first(node.parts.size() - 1)) {
            statements << QJsonArray{"=", QJsonArray{"field", named(wordOf(part))},
                                     made("", part.parts.back().parts)};
        }
        return {"function", named(function.name), parameters,
                with(statements, node.parts.back().parts)};
    }

    QJsonArray ofClass(const Node &node) const
    {
        const Class &defined = m_syntax.classes[node.number];
        QJsonArray head{"class", named(defined.name)};
        for (const int member : defined.members) {
            if (m_syntax.variables[member].isField) {
                head << ofVariable(member);
            }
        }
        return with({"block", head}, node.parts);
    }

    const Syntax &m_syntax;
    std::set<std::string> m_functions;
    std::set<std::string> m_methods;
    std::set<std::string> m_classes;
};

} // namespace

QJsonArray treeOf(const Syntax &syntax)
{
    return TreeMaker(syntax).of(syntax.whole).toArray();
}

} // namespace gridstep::own::cpp
