#include "core/own/cpp/outline.h"

#include <QJsonObject>

#include <algorithm>

namespace gridstep::own::cpp {
namespace {

bool isStepped(const Function &function, const Syntax &syntax)
{
    if (function.kind != Function::Kind::Constructor) {
        // One that is only ever handed to another, such as a comparator, is part of that one's
        // step.
        const bool isOnlyPassed =
            syntax.passed.contains(function.name) && !syntax.called.contains(function.name);
        return function.kind == Function::Kind::Named && !isOnlyPassed;
    }
    const Class &owner = syntax.classes[function.owner];
    const int given = function.parameters.size() == 1 ? function.parameters.front().variable : -1;
    const bool isCopying = given >= 0 && syntax.variables[given].typeName == owner.name
                           && syntax.variables[given].isReference;
    return !owner.isRecord && !isCopying && !function.isEmpty;
}

bool hasFields(const Class &owner, const Syntax &syntax)
{
    const auto isField = [&syntax](int member) { return syntax.variables[member].isField; };
    return !owner.bases.empty() || std::ranges::any_of(owner.members, isField);
}

/// By function, its variables in the order of their declarations. Static ones are the first's.
std::vector<std::vector<Variable *>> variablesByFunction(Syntax &syntax)
{
    std::vector<std::vector<Variable *>> all(syntax.functions.size());
    for (Variable &variable : syntax.variables) {
        if (variable.canBeShown && !variable.isField) {
            all[variable.isStatic ? 0 : variable.function].push_back(&variable);
        }
    }
    return all;
}

} // namespace

QJsonArray assignSlots(Syntax &syntax)
{
    const auto variables = variablesByFunction(syntax);
    QJsonArray functions;
    int slot = 0;
    for (std::size_t index = 0; index < syntax.functions.size(); ++index) {
        Function &function = syntax.functions[index];
        if (index > 0 && !isStepped(function, syntax)) {
            continue;
        }
        function.number = int(functions.size());
        const auto isShown = [&syntax](const Parameter &parameter) {
            return parameter.variable >= 0 && syntax.variables[parameter.variable].canBeShown;
        };
        const auto parameters = std::ranges::count_if(function.parameters, isShown);
        QJsonArray names;
        const auto addThisAfterParameters = [&] {
            if (names.size() == parameters && function.hasThis
                && hasFields(syntax.classes[function.owner], syntax)) {
                function.slotOfThis = slot++;
                names << "this";
            }
        };
        addThisAfterParameters();
        for (Variable *variable : variables[index]) {
            variable->slot = slot++;
            names << QString::fromStdString(variable->name);
            addThisAfterParameters();
        }
        QJsonArray uses;
        for (const int used : function.uses) {
            uses << syntax.variables[used].slot;
        }
        functions << QJsonObject{{"name", index > 0 ? function.name.c_str() : "program"},
                                 {"line", function.line},
                                 {"isModule", index == 0},
                                 {"variables", names},
                                 {"parameters", int(parameters)},
                                 {"uses", uses}};
    }
    return functions;
}

} // namespace gridstep::own::cpp
