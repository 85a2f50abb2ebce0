#include "core/own/cpp/parser.h"

#include <utility>

namespace gridstep::own::cpp {

/// Where the parameters open, if a function's name begins here. Otherwise -1.
int Parser::parametersOfFunction(int name) const
{
    int at = skipName(name);
    at += text(at) == "::" ? 1 : 0;
    if (text(at) == "operator") {
        at = find(text(at + 1) == "(" ? at + 3 : at + 1, "( ;");
        return text(at) == "(" ? at : -1;
    }
    at += text(at) == "~" ? 2 : 0;
    return at > name && text(at) == "(" && (m_class >= 0 || isParameterList(at)) ? at : -1;
}

/// If it is only declared, the node is opaque.
Node Parser::function(const Specifiers &given, int opening)
{
    const int name = skipPointers(m_at);
    int last = name; // The last word of its name, without any template's arguments.
    while (text(skipTemplateArguments(last + 1)) == "::") {
        last = skipTemplateArguments(last + 1) + 1;
    }
    if (m_class >= 0 && given.words.contains("static")) {
        m_syntax.classes[m_class].staticMethods.insert(text(last));
    }
    if (m_class >= 0 && isName(last) && !given.type.isEmpty() && !given.words.contains("friend")) {
        m_syntax.classes[m_class].isRecord = false;
    }
    if (m_class >= 0 && text(last) == "operator" && text(last + 1) == "[") {
        m_syntax.classes[m_class].hasBrackets = true;
    }
    const int arrow = find(after(opening), "-> { : ; = ,");
    const int rest = text(arrow) == "->" ? skipPointers(skipType(arrow + 1)) : arrow;
    m_at = find(rest, "{ : ; = ,");
    const bool isTried = text(m_at - 1) == "try";
    if (!sees("{ :") || (isTried && sees(":"))) {
        return make(Kind::Opaque, given.type.first);
    }

    Function made{.name = text(last), .line = token(name).line, .owner = m_class};
    if (last > name && m_classes.contains(text(name))) {
        made.owner = m_classes[text(name)];
    }
    made.hasThis = made.owner >= 0 && !given.words.contains("friend")
                   && !m_syntax.classes[made.owner].staticMethods.contains(made.name);
    made.isPublic = m_class < 0 || m_syntax.classes[m_class].isInPublic;
    made.result = resultFrom(rest > arrow ? Span{arrow + 1, rest} : Span{given.type.first, name});
    if (given.words.contains("constexpr") || given.words.contains("consteval")) {
        made.kind = Function::Kind::Constant;
    } else if (!isName(last)) {
        made.kind = Function::Kind::Hidden;
    } else if (made.owner >= 0 && made.name == m_syntax.classes[made.owner].name) {
        made.kind = Function::Kind::Constructor;
    }
    m_syntax.defined.insert(made.name);
    m_syntax.functions.push_back(std::move(made));

    // Among a constructor's initialisers, braces follow a name.
    const bool hasInitialisers = sees(":");
    m_at = find(m_at, "{ ;");
    while (hasInitialisers && sees("{") && !isAmong(text(m_at - 1), ") } ...")) {
        m_at = find(after(m_at), "{ ;");
    }
    if (!sees("{")) {
        return make(Kind::Opaque, given.type.first);
    }
    m_at = after(m_at);
    while (isTried && sees("catch")) {
        m_at = after(after(m_at + 1));
    }
    const Node head =
        make(Kind::Function, given.type.first, {}, opening, int(m_syntax.functions.size()) - 1);
    return m_class >= 0 ? head : withBody(head);
}

/// `head` reaches over the whole function, and is at its parameters if it has any.
Node Parser::withBody(const Node &head)
{
    const int outerFunction = std::exchange(m_function, head.number);
    const int outerClass = std::exchange(m_class, -1);
    m_scopes.emplace_back();
    if (const int owner = m_syntax.functions[head.number].owner; owner >= 0) {
        openScopeOf(owner);
    }
    m_at = head.at;
    if (sees("(")) {
        parameters(head.number, head.at);
    }
    Nodes parts;
    for (m_at = find(m_at, ": {"); take(": ,");) {
        const int field = m_at;
        m_at = skipName(m_at);
        Nodes sides{make(Kind::Name, field, {}, field)};
        sides.push_back(initialiser());
        parts.push_back(make(Kind::Assignment, field, std::move(sides), field));
    }
    m_at = find(m_at, "{");
    m_at -= text(m_at - 1) == "try" ? 1 : 0;
    parts.push_back(sees("try") ? tryBlock() : block());
    m_syntax.functions[head.number].isEmpty = parts.back().parts.empty();
    m_scopes.pop_back();
    m_function = outerFunction;
    m_class = outerClass;
    m_at = head.end;
    return make(Kind::Function, head.first, std::move(parts), head.at, head.number);
}

void Parser::parameters(int number, int opening)
{
    for (m_at = opening + 1; !isAtEnd(); take(",")) {
        const int first = m_at;
        Nodes classes;
        const Node declared = declarator(specifiers(classes));
        Parameter parameter{{first, m_at}, declared.number};
        if (declared.is(Kind::Declarator)) {
            Variable &variable = m_syntax.variables[declared.number];
            variable.isConstant = variable.hasVariableLength = false;
            variable.isConst = variable.isConst && variable.sides == 0;
            variable.sides = 0; // It is only a pointer.
        }
        parameter.declaration.end = std::min(m_at, find(first, "="));
        parameter.hasDefault = text(parameter.declaration.end) == "=";
        if (text(first) != "void" || m_at > first + 1) {
            m_syntax.functions[number].parameters.push_back(parameter);
        }
        m_at = find(m_at, ",");
    }
    m_at = after(opening);
}

Node Parser::lambda()
{
    const int first = m_at;
    const int opening = skipTemplateArguments(after(first));
    const int arrow = find(opening, "-> { ; ,");
    const int body = find(arrow, "{ ;");
    if (text(body) != "{") {
        m_at = after(first);
        return make(Kind::Opaque, first);
    }
    const bool isFixed = find(opening, "constexpr consteval {") < body;
    m_syntax.functions.push_back(
        {.kind = isFixed ? Function::Kind::Constant : Function::Kind::Hidden,
         .line = token(first).line,
         .isLambda = true,
         .result = resultFrom({arrow + 1, body})});
    m_at = after(body);
    return withBody(make(Kind::Function, first, {}, opening, int(m_syntax.functions.size()) - 1));
}

/// A lambda that is kept in a variable is a function of that name.
void Parser::nameLambda(const Node &value, const std::string &name)
{
    Function *named = value.is(Kind::Function) ? &m_syntax.functions[value.number] : nullptr;
    if (named != nullptr && named->kind == Function::Kind::Hidden) {
        named->kind = Function::Kind::Named;
        named->name = name;
    }
}

} // namespace gridstep::own::cpp
