#pragma once

#include "core/own/cpp/syntax.h"

namespace gridstep::own::cpp {

/// It never fails on what it does not understand: that becomes an opaque node, which reaches to the
/// next semicolon or closing bracket. No token is parsed twice.
class Parser
{
public:
    explicit Parser(Tokens tokens);
    std::optional<Syntax> run();

private:
    using Kind = Node::Kind;
    using Nodes = std::vector<Node>;

    /// Counts one level of nesting, for as long as it lives.
    class Level
    {
    public:
        explicit Level(Parser &parser);
        ~Level() { --m_parser.m_depth; }
        Level(const Level &) = delete;
        Level &operator=(const Level &) = delete;

    private:
        Parser &m_parser;
    };

    /// What comes before the declarators.
    struct Specifiers
    {
        Span type;
        std::string typeName;
        std::set<std::string> words; ///< Such as "static".
        bool isTemplate = false;
    };

    // parser.cpp: tokens and names.
    const Token &token(int at) const;
    const std::string &text(int at) const { return token(at).text; }
    bool sees(std::string_view words) const { return isAmong(text(m_at), words); }
    bool take(std::string_view words);
    bool isAtEnd() const;
    bool hasGivenUp() const { return m_isTooDeep || m_looksLeft < 0; }
    bool isName(int at) const;
    /// The next token, or the one after a whole pair of brackets.
    int after(int at) const;
    /// The first of these from here, outside any brackets, or else the end of those round it.
    int find(int from, std::string_view words) const;
    Node make(Kind kind, int first, Nodes parts = {}, int at = 0, int number = -1);
    bool matchBrackets();
    int declare(Variable variable);
    int lookUp(const std::string &name) const;
    void openScopeOf(int owner);

    // types.cpp: each `skip` gives the place after what it names, or `at` if that is not there.
    int skipAttributes(int at) const;
    int skipSpecifiers(int at) const;
    int skipTemplateArguments(int at) const;
    int skipName(int at) const;
    int skipType(int at) const;
    int skipPointers(int at) const;
    bool isSurelyType(int at) const;
    bool isDeclaration(int at) const;
    bool isParameterList(int opening) const;
    bool isCast(int opening) const;
    bool isConstant(Span span) const;
    std::string typeNameOf(Span type) const;
    std::string resultFrom(Span type) const;

    // declarations.cpp
    Node outerDeclarations();
    Node outerDeclaration();
    Node alias();
    Node declaration(bool isTemplate = false);
    Specifiers specifiers(Nodes &classes);
    Node declarator(const Specifiers &given);
    Variable variableFrom(const Specifiers &given, int pointers) const;
    Node bindings(const Specifiers &given);
    Node initialiser();
    Node classDefinition(int opening, bool isUnion);
    Nodes members(int number);

    // functions.cpp
    int parametersOfFunction(int name) const;
    Node function(const Specifiers &given, int opening);
    Node withBody(const Node &head);
    void parameters(int number, int opening);
    Node lambda();
    void nameLambda(const Node &value, const std::string &name);

    // statements.cpp
    Node statement();
    Node unattributed();
    Node branch();
    Node block();
    Node simpleStatement();
    Node condition();
    Node tested(Kind kind);
    Node doLoop();
    Node forLoop();
    Node forEach(int first, int colon);
    Node tryBlock();

    // expressions.cpp
    Node expression();
    Node assignment();
    Node binary(int least);
    Node unary();
    bool seesAt() const;
    Node postfix(Node operand);
    Node primary();
    Node name();
    Node newExpression();
    bool hasTemplateArguments(int at, bool isMember) const;
    /// These take what is in the brackets here, and the brackets.
    Node bracketed();
    Nodes listed();
    /// Whatever is left before this place makes the node opaque.
    Node endingAt(int end, Node node);

    Syntax m_syntax;
    std::vector<int> m_partners; ///< For each opening bracket, the closing one.
    bool m_catches = false;
    int m_at = 0;
    int m_depth = 0;
    bool m_isTooDeep = false;
    /// Looking ahead could take a time that grows as the square of the length.
    mutable std::ptrdiff_t m_looksLeft = 20'000'000;

    std::vector<std::map<std::string, int>> m_scopes{1};
    std::map<std::string, int> m_classes;
    std::set<std::string> m_fieldNames{"first", "second"};
    int m_function = 0;
    int m_class = -1; ///< If a member is being declared.
};

} // namespace gridstep::own::cpp
