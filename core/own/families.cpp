#include "core/own/families.h"

#include <QJsonObject>

namespace gridstep::own {
namespace {

Holder holderFrom(const QJsonValue &json)
{
    return {json.toInt(-1), json.toString()};
}

std::optional<bool> flagFrom(const QJsonValue &json)
{
    return json.isBool() ? std::optional(json.toBool()) : std::nullopt;
}

Member memberFrom(const QJsonValue &json)
{
    const auto offset = [&json](const char *name) { return std::clamp(json[name].toInt(), -9, 9); };
    return {holderFrom(json["of"]),
            json["with"].isUndefined() ? std::nullopt : std::optional(holderFrom(json["with"])),
            json["first"].toString().toLatin1(),
            json["second"].toString().toLatin1(),
            json["lines"][0].toInt(),
            json["lines"][1].toInt(INT_MAX),
            json["read"].isDouble() ? std::optional(offset("read")) : std::nullopt,
            offset("written")};
}

} // namespace

std::vector<Family> familiesFrom(const QJsonArray &json, int slotCount)
{
    const QStringList kinds{"indices", "names", "keys", "flat", "columns"};
    std::vector<Family> families;
    for (const QJsonValue given : json) {
        Family &family = families.emplace_back(
            Family{Family::Kind(std::max<qsizetype>(kinds.indexOf(given["kind"].toString()), 0)),
                   flagFrom(given["isRowFirst"]), flagFrom(given["byNames"])});
        for (const QJsonValue each : given["members"].toArray()) {
            const Member member = memberFrom(each);
            if (std::max(member.of.slot, member.with.value_or(Holder{}).slot) < slotCount) {
                family.members.push_back(member);
            }
        }
    }
    return families;
}

} // namespace gridstep::own
