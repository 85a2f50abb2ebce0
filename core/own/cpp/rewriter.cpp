#include "core/own/cpp/rewriter.h"

#include <utility>

namespace gridstep::own::cpp {
namespace {

/// `name[0][0]`, for a count of 2.
std::string firstOf(const std::string &name, int count)
{
    std::string text = name;
    for (; count > 0; --count) {
        text += "[0]";
    }
    return text;
}

} // namespace

Rewriter::Rewriter(const Syntax &syntax, std::span<const File> files)
    : m_syntax(syntax), m_printer(syntax.tokens, files)
{
    for (const Variable &variable : syntax.variables) {
        if (variable.isField && !variable.canBeShown) {
            m_bitFields.insert(variable.name);
        }
    }
}

std::string Rewriter::run()
{
    outer(m_syntax.whole);
    return m_printer.finish();
}

/// Outside a function, code can only run as the initialiser of another global.
void Rewriter::outer(const Node &node)
{
    const auto running = [this](const std::string &code) {
        return "static const bool gridstepGlobal" + std::to_string(++m_globals) + " = (" + code
               + " true);";
    };
    if (node.is(Kind::Block)) {
        for (const Node &part : node.parts) {
            outer(part);
        }
    } else if (node.is(Kind::Function)) {
        function(node);
    } else if (node.is(Kind::Declaration)) {
        std::string declarations = declared(node);
        std::ranges::replace(declarations, ';', ',');
        if (!declarations.empty()) {
            const std::string word = std::to_string(wordFor(node.first, Statement::Plain));
            m_printer.insert(node.first, running("gridstep::step(" + word + ", -1),"));
        }
        initialisers(node);
        m_printer.insert(node.end, declarations.empty() ? "" : running(declarations));
    }
}

/// Each class is given a method that lists its fields.
void Rewriter::classDefinition(const Node &node)
{
    for (const Node &member : node.parts) {
        if (member.is(Kind::Function)) {
            function(member);
        } else if (!member.parts.empty() && member.parts.front().is(Kind::Class)) {
            classDefinition(member.parts.front());
        }
    }
    const Class &defined = m_syntax.classes[node.number];
    // One that only adds methods to a container is shown as that container.
    const bool isLibrarys = defined.extendsLibrary && defined.bases.empty()
                            && defined.members.empty() && !defined.hasBrackets;
    if (isLibrarys || !defined.canHaveMethods) {
        return;
    }
    std::string text =
        defined.isRecord ? "public: gridstep::AsRecord" : "public: gridstep::AsStruct";
    text += " gridstepFields(gridstep::Parts &gridstepParts) const {";
    for (const int base : defined.bases) {
        text += "gridstep::addBase<" + m_syntax.classes[base].name + ">(gridstepParts, *this);";
    }
    for (const int member : defined.members) {
        if (const Variable &field = m_syntax.variables[member]; field.isField && field.canBeShown) {
            text += "gridstep::add(gridstepParts, " + field.name + ", \"" + field.name + "\");";
        }
    }
    text += "gridstep::nameParts(gridstepParts, \"" + defined.name + "\"); return {}; }";
    m_printer.insert(node.end - 1, text);
}

/// One that is not stepped still marks what it changes, for the statement that it is part of.
void Rewriter::function(const Node &node)
{
    const Function &defined = m_syntax.functions[node.number];
    const Node &body = node.parts.back();
    if (defined.kind == Function::Kind::Constant || body.is(Kind::Opaque)) {
        return;
    }
    Context outside = std::exchange(m_context, {defined.number >= 0 ? &defined : nullptr});
    // The body of `int main() try { ... } catch (...) { ... }` has no braces of its own.
    const bool isTried = body.is(Kind::Try);
    m_printer.insert(body.first + (isTried ? 0 : 1),
                     (isTried ? "{" : "") + ifStepped(entry(defined)));
    for (const Node &part : isTried ? std::span(&body, 1) : std::span(body.parts)) {
        statement(part);
    }
    m_printer.insert(body.end - (isTried ? 0 : 1),
                     ifStepped("gridstep::leave(" + std::to_string(m_context.lastSlot) + ");")
                         + (isTried ? "}" : ""));
    m_context = std::move(outside);
}

/// The calls that begin a function, and show its parameters.
std::string Rewriter::entry(const Function &function)
{
    std::string text = "gridstep::Call gridstepCall(" + std::to_string(function.number) + ");";
    for (const Parameter &parameter : function.parameters) {
        if (parameter.variable >= 0) {
            text += declared(m_syntax.variables[parameter.variable], false);
        }
    }
    const Variable self{.name = "*this", .isReference = true, .slot = function.slotOfThis};
    return text + declared(self, false);
}

void Rewriter::initialisers(const Node &declaration)
{
    for (const Node &part : declaration.parts) {
        const Variable *variable = m_syntax.variableOf(part);
        if (part.is(Kind::Class)) {
            classDefinition(part);
        } else if (!part.parts.empty() && (variable == nullptr || !variable->isConstant)) {
            expression(part.parts.back());
        }
    }
}

/// The calls that show what a declaration declares. From here on, that is in scope.
std::string Rewriter::declared(const Node &node)
{
    if (!node.is(Kind::Declaration) && !node.is(Kind::Bindings)) {
        return {};
    }
    // In `int n, m = read(n);` the first has a value by the end. So has a loop's or a handler's.
    std::map<std::string, int> mentions;
    for (int at = node.first; at < node.end; ++at) {
        ++mentions[m_syntax.textAt(at)];
    }
    const bool isStatement = !node.isEmpty() && m_syntax.textAt(node.end - 1) == ";";
    std::string text;
    for (const Node &part : node.parts) {
        if (part.is(Kind::Declarator)) {
            const Variable &variable = m_syntax.variables[part.number];
            text += declared(variable, isStatement && part.parts.back().is(Kind::Absent)
                                           && mentions[variable.name] == 1);
        } else if (part.is(Kind::Bindings)) {
            text += declared(part);
        }
    }
    return text;
}

std::string Rewriter::declared(const Variable &variable, bool isBlank)
{
    if (variable.slot < 0) {
        return {};
    }
    std::string how = isBlank ? "Blank" : "Set";
    how = variable.isReference ? "Reference" : how;
    how = "gridstep::Declared::" + (variable.isStatic ? "Static" : how);
    m_context.lastSlot = variable.isStatic ? m_context.lastSlot : variable.slot;
    const std::string slot = std::to_string(variable.slot);
    if (!variable.hasVariableLength) {
        return "gridstep::declare(" + slot + ", " + variable.name + ", " + how + ");";
    }
    std::string text = "gridstep::declareArray(" + slot + ", &"
                       + firstOf(variable.name, variable.sides) + ", " + how;
    for (int side = variable.sides - 1; side >= 0; --side) {
        text += ", sizeof " + firstOf(variable.name, side);
    }
    return text + ");";
}

} // namespace gridstep::own::cpp
