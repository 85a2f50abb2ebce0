#include "core/own/cpp/rewrite.h"

#include "core/own/cpp/outline.h"
#include "core/own/cpp/rewriter.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gridstep::own::cpp {
namespace {

std::string definitionOf(const QJsonObject &outline)
{
    const std::string json = QJsonDocument(outline).toJson(QJsonDocument::Compact).toStdString();
    return "const char *gridstep::outline() { return " + literalFor(json) + "; }\n";
}

/// Calls the function if it is given so many arguments, which may leave out those with defaults.
std::string callsOf(const Function &function, const Syntax &syntax)
{
    const std::string owner =
        function.owner >= 0 ? "(new " + syntax.classes[function.owner].name + "())->" : "::";
    const std::string call =
        "gridstep::callIfCounted([](auto &&...given) -> decltype(auto) { return " + owner
        + function.name + "(decltype(given)(given)...); }, (void (*)(";
    std::string calls;
    std::string parameters;
    for (const Parameter &parameter : function.parameters) {
        calls += parameter.hasDefault && calls.size() < 10'000 ? call + parameters + "))0);\n" : "";
        parameters += parameters.empty() ? "" : ", ";
        for (int at = parameter.declaration.first; at < parameter.declaration.end; ++at) {
            parameters += syntax.textAt(at) + ' ';
        }
    }
    return calls + call + parameters + "))0);\n";
}

/// The call is made as the last global is initialised, so that a `main` of its own never runs.
std::string callerOf(const std::string &callee, const Syntax &syntax)
{
    const Function *best = nullptr;
    const auto rankOf = [&syntax](const Function &function) {
        const bool isJudges =
            function.owner >= 0 && syntax.classes[function.owner].name == "Solution";
        return std::pair(isJudges, function.isPublic);
    };
    const auto isNamed = [&callee](const Function &function) {
        return function.name == callee && !function.isLambda && !callee.empty();
    };
    for (const Function &function : syntax.functions) {
        best = isNamed(function) && (!best || rankOf(function) > rankOf(*best)) ? &function : best;
    }
    if (best == nullptr) {
        return {};
    }
    std::string calls;
    for (const Function &function : syntax.functions) {
        if (isNamed(function) && function.owner == best->owner
            && rankOf(function) == rankOf(*best)) {
            calls += callsOf(function, syntax);
        }
    }
    std::string names;
    for (const Parameter &parameter : best->parameters) {
        names += names.empty() ? "" : ", ";
        names += parameter.variable >= 0 ? syntax.variables[parameter.variable].name : "_";
    }
    // As a derived class, it can name the types that the class declares.
    const std::string base = best->owner >= 0 ? ": " + syntax.classes[best->owner].name : "";
    return "struct GridstepCaller " + base + " { static bool gridstepCall() {\n" + calls
           + "gridstep::refuseCount(\"" + callee + '(' + names + ")\"); } };\n"
           + "static const bool gridstepCalled = GridstepCaller::gridstepCall();\n";
}

} // namespace

std::optional<Rewritten> rewrite(std::span<const File> files, const std::string &callee)
{
    std::optional<Tokens> tokens = preprocess(files);
    std::optional<Syntax> syntax = tokens ? parse(std::move(*tokens)) : std::nullopt;
    if (!syntax) {
        return std::nullopt;
    }
    QJsonArray functions = assignSlots(*syntax);
    for (const File &file : files.subspan(1)) {
        const QString name = QString::fromStdString(file.path).section(u'/', -1);
        functions << QJsonObject{{"name", name}, {"line", file.firstLine}, {"isModule", true}};
    }
    const QJsonObject outline{{"functions", functions}, {"tree", treeOf(*syntax)}};
    return Rewritten{Rewriter(*syntax, files).run() + definitionOf(outline),
                     callerOf(callee, *syntax),
                     std::ranges::count(syntax->functions, "main", &Function::name) > 0};
}

} // namespace gridstep::own::cpp
