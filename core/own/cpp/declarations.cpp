#include "core/own/cpp/parser.h"

#include <algorithm>
#include <utility>

namespace gridstep::own::cpp {

/// Those of a file, a namespace or a class.
Node Parser::outerDeclarations()
{
    const int first = m_at;
    Nodes parts;
    while (!isAtEnd()) {
        const int before = m_at;
        parts.push_back(outerDeclaration());
        m_at = m_at > before ? m_at : after(before);
    }
    return make(Kind::Block, first, std::move(parts));
}

Node Parser::outerDeclaration()
{
    const Level level(*this);
    const int first = m_at;
    bool isTemplate = false;
    for (; take("template"); isTemplate = true) {
        for (int at = m_at, end = skipTemplateArguments(m_at); at < end; ++at) {
            if (isAmong(text(at), "class typename") && isName(at + 1)) {
                m_syntax.typeNames.try_emplace(text(at + 1), text(at + 1));
            }
        }
        m_at = skipTemplateArguments(m_at);
    }
    if (take("public private protected ;")) {
        if (take(":") && m_class >= 0) {
            m_syntax.classes[m_class].isInPublic = text(first) == "public";
        }
        return make(Kind::Opaque, first);
    }
    const bool isLinkage = sees("extern") && token(m_at + 1).kind == Token::Kind::Quoted;
    if (const int opening = sees("namespace inline") || isLinkage ? find(m_at, "{ ; (") : m_at;
        (sees("namespace") || text(m_at + 1) == "namespace" || isLinkage) && text(opening) == "{") {
        m_at = opening + 1;
        Node inner = outerDeclarations();
        m_at = after(opening);
        return inner;
    }
    m_at += isLinkage ? 2 : 0;
    Node node = sees("using typedef namespace static_assert") ? alias() : declaration(isTemplate);
    if (node.is(Kind::Declaration) || node.is(Kind::Opaque)) {
        m_at = find(m_at, ";");
        take(";");
        node.first = first;
        node.end = m_at;
    }
    return node;
}

/// `using`, `typedef` and the like, up to the semicolon. A `typedef` may define a class too.
Node Parser::alias()
{
    const int first = m_at++;
    Nodes classes;
    if (text(first) == "typedef") {
        const Specifiers given = specifiers(classes);
        const std::string &name = text(skipPointers(m_at));
        if (!classes.empty() && given.typeName.empty()) {
            m_syntax.classes[classes.front().number].name = name;
        }
        m_syntax.typeNames[name] = given.typeName.empty() ? name : given.typeName;
    } else if (text(m_at + 1) == "=") {
        m_syntax.typeNames[text(m_at)] = typeNameOf({m_at + 2, find(m_at, ";")});
    }
    m_at = find(m_at, ";");
    return make(Kind::Declaration, first, std::move(classes));
}

Parser::Specifiers Parser::specifiers(Nodes &classes)
{
    Specifiers given{.type = {m_at, m_at}};
    const int start = skipSpecifiers(m_at);
    const int name = skipName(start);
    const int next = name + (text(name) == "final" ? 1 : 0);
    for (int at = m_at; at < start; ++at) {
        given.words.insert(text(at));
    }
    const bool isEnum = given.words.contains("enum");
    const bool isClass = given.words.contains("struct") || given.words.contains("class")
                         || given.words.contains("union");
    if ((isEnum || isClass) && name > start) {
        m_syntax.typeNames.try_emplace(text(start), text(start));
    }
    const int opening = (isEnum || isClass) && text(next) == ":" ? find(next, "{ ;") : next;
    if ((isEnum || isClass) && text(opening) == "{") {
        given.typeName = name > start ? text(start) : "";
        if (!isEnum) {
            m_at = start;
            classes.push_back(classDefinition(opening, given.words.contains("union")));
        }
        m_at = after(opening);
    } else {
        m_at = std::max(skipType(m_at), start);
        given.typeName = typeNameOf({start, m_at});
    }
    if (text(m_at - 1) == "const") {
        given.words.insert("const");
    }
    given.type.end = m_at;
    return given;
}

/// A function, or else some variables without their semicolon.
Node Parser::declaration(bool isTemplate)
{
    const int first = m_at;
    Nodes parts;
    Specifiers given = specifiers(parts);
    given.isTemplate = isTemplate;
    // A constructor, a destructor and a conversion have no type before their names.
    const bool isOuter = m_function == 0 || m_class >= 0;
    if (isOuter && parts.empty() && sees("( ::") && !isAmong(text(m_at + 1), "* &")) {
        m_at = given.type.end = skipSpecifiers(first);
    }
    do {
        if (const int opening = parametersOfFunction(skipPointers(m_at)); opening >= 0) {
            Node defined = function(given, opening);
            if (defined.is(Kind::Function)) {
                return defined;
            }
        } else if (text(skipPointers(m_at)) == "[") {
            parts.push_back(bindings(given));
        } else if (!sees(";")) {
            parts.push_back(declarator(given));
        }
    } while (take(","));
    return make(Kind::Declaration, first, std::move(parts));
}

/// It is named by the current token. Its stars and ampersands begin at `pointers`.
Variable Parser::variableFrom(const Specifiers &given, int pointers) const
{
    const auto has = [&given](const char *word) { return given.words.contains(word); };
    Variable variable{.name = text(m_at), .typeName = given.typeName, .function = m_function};
    variable.isStatic = has("static") || (m_function == 0 && m_class < 0);
    variable.isField = m_class >= 0 && !variable.isStatic;
    variable.canBeShown = !has("extern") && !given.isTemplate && (m_class < 0 || variable.isField);
    for (int at = pointers; at < m_at; ++at) {
        variable.isReference = variable.isReference || isAmong(text(at), "& &&");
        variable.isPointer = variable.isPointer || text(at) == "*";
        variable.canBeShown = variable.canBeShown && !isAmong(text(at), "... ::");
    }
    variable.isConst = (has("const") || has("constexpr")) && !variable.isPointer;
    variable.isConstant = has("constexpr");
    return variable;
}

Node Parser::declarator(const Specifiers &given)
{
    const int first = m_at;
    m_at = skipPointers(m_at);
    const int group = sees("(") ? after(m_at++) : -1; // As in `int (*row)[5]`.
    m_at = skipPointers(m_at);
    const int end = skipName(m_at);
    if (end == m_at) {
        m_at = find(std::max(m_at, group), ", ; =");
        return make(Kind::Opaque, first);
    }
    m_at = end - 1;
    const int at = m_at;
    const int number = declare(variableFrom(given, first));
    m_at = group < 0 ? end : group;
    m_at = group >= 0 && sees("(") ? after(m_at) : m_at;

    Nodes parts;
    bool isFixed = true;
    for (m_at = skipAttributes(m_at); sees("["); m_at = skipAttributes(m_at)) {
        isFixed = isFixed && isConstant({m_at, after(m_at)});
        parts.push_back(bracketed());
    }
    const int sides = group < 0 ? int(parts.size()) : 0;
    const bool isBitField = m_class >= 0 && take(":");
    if (isBitField) {
        m_at = find(m_at, ", ;");
    }
    parts.push_back(initialiser());

    Variable &variable = m_syntax.variables[number];
    variable.sides = sides;
    variable.hasVariableLength = !isFixed && !variable.isStatic && !variable.isField && sides > 0;
    variable.canBeShown = variable.canBeShown && !isBitField && (isFixed || group < 0);
    variable.isConstant = variable.isConstant
                          || (variable.isConst && !parts.back().is(Kind::Absent)
                              && !variable.isReference && isConstant(parts.back()));
    nameLambda(parts.back(), text(at));
    return make(Kind::Declarator, first, std::move(parts), at, number);
}

Node Parser::bindings(const Specifiers &given)
{
    const int first = m_at;
    m_at = skipPointers(m_at);
    const int end = after(m_at);
    Nodes parts;
    for (++m_at; isName(m_at); take(",")) {
        Variable variable = variableFrom(given, m_at);
        variable.isReference = true;
        const int at = m_at++;
        parts.push_back(make(Kind::Declarator, at, Nodes(1), at, declare(std::move(variable))));
    }
    m_at = end;
    parts.push_back(initialiser());
    return make(Kind::Bindings, first, std::move(parts));
}

Node Parser::initialiser()
{
    const int first = m_at;
    if (sees("(")) {
        Nodes arguments = listed();
        return make(Kind::Arguments, first, std::move(arguments));
    }
    return take("=") || sees("{") ? assignment() : Node{};
}

/// It begins at the class's name, if it has one.
Node Parser::classDefinition(int opening, bool isUnion)
{
    const int first = m_at;
    const int number = int(m_syntax.classes.size());
    Class made{.name = first < opening ? text(first) : ""};
    for (int at = skipName(first); at < opening && !hasGivenUp(); ++at) {
        const bool isOpen = text(at - 1) == "public"
                            || (text(first - 1) == "struct" && isAmong(text(at - 1), ": ,"));
        if (isOpen && m_classes.contains(text(at)) && isAmong(text(at + 1), ", {")) {
            made.bases.push_back(m_classes[text(at)]);
        }
        made.extendsLibrary = made.extendsLibrary || (isOpen && isName(at) && made.bases.empty());
        made.isRecord = false;
    }
    made.canHaveMethods = !isUnion && (first < opening || text(after(opening)) != ";");
    made.isInPublic = text(first - 1) != "class";
    m_classes[made.name] = number;
    m_syntax.classes.push_back(std::move(made));

    m_at = opening + 1;
    Nodes parts = members(number);
    m_at = after(opening);

    constexpr std::size_t MostInRecord = 8;
    Class &defined = m_syntax.classes[number];
    const auto isPlain = [this](int member) {
        const Variable &field = m_syntax.variables[member];
        return field.sides == 0 && !field.isPointer && !field.isReference
               && !isAmong(field.typeName, "array bitset deque list map multiset priority_queue "
                                           "queue set shared_ptr stack unique_ptr unordered_map "
                                           "unordered_set vector");
    };
    defined.isRecord = defined.isRecord && defined.members.size() <= MostInRecord
                       && std::ranges::all_of(defined.members, isPlain);
    return make(Kind::Class, first, std::move(parts), first, number);
}

/// A method's body waits until the fields are all known.
Parser::Nodes Parser::members(int number)
{
    m_scopes.emplace_back();
    const int outer = std::exchange(m_class, number);
    Nodes parts = outerDeclarations().parts;
    m_class = -1;
    m_scopes.pop_back();
    for (Node &part : parts) {
        if (part.is(Kind::Function) && part.parts.empty()) {
            part = withBody(part);
        }
    }
    m_class = outer;
    return parts;
}

} // namespace gridstep::own::cpp
