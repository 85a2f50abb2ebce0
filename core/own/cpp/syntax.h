#pragma once

#include "core/own/cpp/tokens.h"

#include <map>
#include <optional>
#include <set>

// As much of a program's structure as is needed to rewrite it. Types are never worked out: that is
// left to the templates in resources/watcher/cpp.
namespace gridstep::own::cpp {

/// Some tokens, by their places. `end` is one past the last.
struct Span
{
    int first = 0;
    int end = 0;

    bool isEmpty() const { return first >= end; }
};

struct Node : Span
{
    /// After each come its parts, and the token that `at` is.
    enum class Kind : std::uint8_t {
        Absent,
        Opaque, ///< It is not understood, or not evaluated, and is left as it is.

        Name, ///< At its last word. `number` is its variable, if it has one.
        Literal,
        Parentheses, ///< The inner.
        Braces,      ///< The items.
        Call,        ///< What is called or made, and the arguments. At the opening bracket.
        Index,       ///< The container and the key.
        Member,      ///< The object. At the member's name.
        Unary,       ///< The operand. At the operator, which may come after it.
        Binary,      ///< Both operands. At the operator.
        Assignment,  ///< The same.
        Choice,      ///< The test and both results.
        Cast,        ///< The operand.
        New,         ///< The lengths or the arguments. At the first token after the type.
        Function,    ///< A constructor's initialisers, and the body. Also a lambda. See `number`.

        Block,       ///< The statements.
        Simple,      ///< The expression.
        Declaration, ///< Any class that it defines, and the declarators.
        Declarator,  ///< The lengths, and the initialiser. `number` is its variable.
        Bindings,    ///< A declarator for each name, and the initialiser.
        Arguments,   ///< An initialiser in parentheses.
        Class,       ///< The members. See `number`.
        If,          ///< What comes before the test, the test, and both branches.
        Switch,      ///< The same, with one branch.
        While,       ///< The same.
        Do,          ///< The body and the test. At `while`.
        For,         ///< The start, the test, the update and the body.
        ForEach,     ///< The declaration, the range and the body.
        Return,      ///< The value.
        Jump,
        Label,
        Try,  ///< The block, and each handler.
        Catch ///< The declaration and the block.
    };

    Kind kind = Kind::Absent;
    int at = 0;
    int number = -1;
    int height = 0;
    std::vector<Node> parts;

    bool is(Kind other) const { return kind == other; }
};

struct Variable
{
    std::string name;
    /// The first name in its type, with aliases resolved, such as "vector".
    std::string typeName;
    int function = 0;
    int sides = 0; ///< Of a built-in array.
    bool isField = false;
    bool isStatic = false; ///< Or global.
    bool isReference = false;
    bool isPointer = false;
    bool isConst = false;
    bool isConstant = false; ///< Its value may be needed as the program is compiled.
    bool hasVariableLength = false;
    bool canBeShown =
        true; ///< A bit-field or a pack has no address, and an `extern` may have none.
    int slot = -1;
};

struct Parameter
{
    Span declaration; ///< Without its default.
    int variable = -1;
    bool hasDefault = false;
};

/// The first one stands for all that is outside any function.
struct Function
{
    enum class Kind : std::uint8_t {
        Named,
        Constructor,
        Hidden,  ///< An operator, a destructor, or a lambda with no name: others call it unseen.
        Constant ///< It may be run as the program is compiled.
    };

    Kind kind = Kind::Named;
    std::string name;
    int line = 1;
    int owner = -1; ///< Its class.
    bool isLambda = false;
    bool hasThis = false;
    bool isPublic = true;
    bool isEmpty = false;
    std::string result; ///< Its type, unless that is void or left to the compiler.
    std::vector<Parameter> parameters;
    std::set<int> uses; ///< The variables that it takes from the functions round it.

    int number = -1; ///< In the outline, if it is stepped.
    int slotOfThis = -1;
};

struct Class
{
    std::string name;
    std::vector<int> bases;
    std::vector<int> members; ///< Its variables.
    std::set<std::string> staticMethods;
    bool isRecord = true; ///< It has only a few plain fields, and no methods.
    bool canHaveMethods = true;
    bool extendsLibrary = false; ///< It has a public base that is not the program's own.
    bool hasBrackets = false;    ///< It defines `operator[]`.
    bool isInPublic = true;      ///< While its members are being read.
};

struct Syntax
{
    Tokens tokens;
    Node whole;
    std::vector<Variable> variables;
    std::vector<Function> functions{1};
    std::vector<Class> classes;
    std::map<std::string, std::string> typeNames; ///< By the program's own name for the type.
    std::set<std::string> defined;                ///< The names of its functions and methods.
    std::set<std::string> called;                 ///< The names that are called,
    std::set<std::string> passed;                 ///< and those that are used in any other way.

    const std::string &textAt(int at) const { return tokens[at].text; }
    int lineOf(const Node &node) const { return tokens[node.first].line; }
    const std::string &typeNamed(const std::string &name) const
    {
        const auto alias = typeNames.find(name);
        return alias != typeNames.end() ? alias->second : name;
    }
    /// Null for anything but a variable's name or its declarator.
    const Variable *variableOf(const Node &node) const
    {
        const bool hasOne = node.is(Node::Kind::Name) || node.is(Node::Kind::Declarator);
        return hasOne && node.number >= 0 ? &variables[node.number] : nullptr;
    }
};

/// There is none if the brackets do not match, or if things are nested too deeply.
std::optional<Syntax> parse(Tokens tokens);

} // namespace gridstep::own::cpp
