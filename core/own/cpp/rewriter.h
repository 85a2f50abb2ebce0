#pragma once

#include "core/own/cpp/printer.h"
#include "core/own/cpp/syntax.h"
#include "core/own/records.h"

namespace gridstep::own::cpp {

/// Puts in the calls that resources/watcher/cpp/hooks.h and indexing.h declare.
class Rewriter
{
public:
    /// Its slots must have been assigned.
    Rewriter(const Syntax &syntax, std::span<const File> files);
    std::string run();

private:
    using Kind = Node::Kind;

    /// Where the rewriter stands.
    struct Context
    {
        const Function *function = nullptr; ///< Null unless it is one that is stepped.
        int lastSlot = -1;                  ///< Of the variables that are in scope.
        std::string nextTurn;               ///< What a `continue` must do first.
    };

    // rewriter.cpp: declarations.
    void outer(const Node &node);
    void classDefinition(const Node &node);
    void function(const Node &node);
    std::string entry(const Function &function);
    void initialisers(const Node &declaration);
    std::string declared(const Node &node);
    std::string declared(const Variable &variable, bool isBlank);

    // steps.cpp: statements.
    int wordFor(int token, Statement kind) const;
    std::string step(int token, Statement kind) const;
    std::string endScope(int outerSlot);
    std::string ifStepped(const std::string &text) const;
    void header(const Node &node);
    void statement(const Node &node);
    void branch(const Node &node, const std::string &start, const std::string &end = {});
    void loopBody(const Node &node, const std::string &start, const std::string &nextTurn = {});
    void test(const Node &node, const std::string &before = {});
    void jump(const Node &node);
    void ifStatement(const Node &node);
    void switchStatement(const Node &node);
    void whileLoop(const Node &node);
    void doLoop(const Node &node);
    void forLoop(const Node &node);
    void forEach(const Node &node);
    void returnStatement(const Node &node);
    void tryBlock(const Node &node);

    // marks.cpp: expressions. `use` and `change` are named as in the watcher.
    void expression(const Node &node, std::string_view use = "Read");
    void subscript(const Node &node, std::string_view use);
    void inVariableLength(const Node &node, const Variable &array, const std::string &how);
    void changed(const Node &target, std::string_view change, std::string_view use);
    void changedThrough(const Node &argument, bool isExact);
    void call(const Node &node);
    void assertion(const Node &claim);
    void methodCall(const Node &node);
    void arguments(const Node &call, std::string_view name);
    const Variable *partOfVariableLength(const Node &node) const;
    const std::string &wordOf(const Node &node) const { return m_syntax.textAt(node.at); }

    const Syntax &m_syntax;
    Printer m_printer;
    Context m_context;
    std::set<std::string> m_bitFields;
    int m_globals = 0;
};

} // namespace gridstep::own::cpp
