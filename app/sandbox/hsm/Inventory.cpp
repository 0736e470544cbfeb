#include "Inventory.h"

#include "Xname.h"
#include "sandbox/common/Fields.h"

namespace tenure::sandbox {
namespace {

struct PartKind {
    const char *type;
    const char *listName;
    char letter;
    int Hardware::*count;
};

constexpr std::array partKinds{PartKind{"Processor", "Processors", 'p', &Hardware::sockets},
                               PartKind{"Memory", "Memory", 'd', &Hardware::dimms},
                               PartKind{"NodeAccel", "NodeAccels", 'a', &Hardware::accelerators}};

QJsonObject withBlanks(QJsonObject object, std::initializer_list<const char *> keys)
{
    for (const char *key : keys)
        object[key] = "";
    return object;
}

QJsonObject chipInfo(const Hardware &hardware, bool accelerator)
{
    const QString model = accelerator ? hardware.accelerator : hardware.processor;
    const QJsonObject id = withBlanks(
        {}, {"EffectiveFamily", "EffectiveModel", "IdentificationRegisters", "MicrocodeInfo", "Step", "VendorID"});
    QJsonObject info{{"InstructionSet", hardware.arm ? "ARM-A64" : "x86-64"},
                     {"ProcessorArchitecture", hardware.arm ? "ARM" : "x86"},
                     {"Manufacturer", accelerator ? "NVIDIA" : model.section(u' ', 0, 0)},
                     {"Model", model},
                     {"ProcessorType", accelerator ? "GPU" : "CPU"},
                     {"MaxSpeedMHz", accelerator ? 0 : hardware.megahertz},
                     {"TotalCores", accelerator ? 0 : hardware.cores},
                     {"TotalThreads", accelerator ? 0 : hardware.cores * hardware.threads},
                     {"ProcessorId", id},
                     {"Oem", QJsonValue::Null}};
    return accelerator ? withBlanks(info, {"InstructionSet", "ProcessorArchitecture"}) : info;
}

/// One location and the unit in it. Text is much quicker to repeat than JSON values are to build, so
/// the node's name is left as '@' for located() to fill in.
QByteArray locationTemplate(const Hardware &hardware, const QString &type, const QString &suffix)
{
    const QString ordinal = suffix.isEmpty() ? "0" : suffix.sliced(1);
    QJsonObject place = withBlanks({}, {"Name", "Description"});
    QJsonObject unit;
    if (type == "Node") {
        place = {{"Id", "Node0"}, {"Name", "Node0"}, {"Description", ""}, {"HostName", ""}};
        place["ProcessorSummary"] = QJsonObject{{"Count", hardware.sockets}, {"Model", hardware.processor}};
        put(place, "MemorySummary.TotalSystemMemoryGiB", hardware.dimms * hardware.dimmGiB);
        unit = withBlanks({{"Manufacturer", "HPE"}, {"Model", hardware.model}},
                          {"AssetTag", "BiosVersion", "SKU", "SystemType", "UUID"});
    } else if (type == "Memory") {
        place["Id"] = "DIMM" + ordinal;
        place["MemoryLocation"] = QJsonObject{{"Socket", 0}, {"MemoryController", 0}, {"Channel", 0}, {"Slot", 0}};
        unit = {{"CapacityMiB", hardware.dimmGiB * 1024},
                {"Manufacturer", "Hynix"},
                {"MemoryDeviceType", "DDR4"},
                {"OperatingSpeedMhz", 3200}};
    } else {
        const bool accelerator = type == "NodeAccel";
        place["Id"] = (accelerator ? "GPU" : "CPU") + ordinal;
        place["Socket"] = accelerator ? QString() : "CPU " + ordinal;
        unit = chipInfo(hardware, accelerator);
    }
    const QString id = u'@' + suffix;
    unit["PartNumber"] = "P1";
    unit["SerialNumber"] = id;
    const QJsonObject fru{{"FRUID", QString("%1.%2.P1.%3").arg(type, textAt(unit, "Manufacturer"), id)},
                          {"Type", type},
                          {"Subtype", ""},
                          {"HWInventoryByFRUType", "HWInvByFRU" + type},
                          {type + "FRUInfo", unit}};
    return compactJson({{"ID", id},
                        {"Type", type},
                        {"Ordinal", ordinal.toInt()},
                        {"Status", "Populated"},
                        {"HWInventoryByLocationType", "HWInvByLoc" + type},
                        {type + "LocationInfo", place},
                        {"PopulatedFRU", fru}});
}

QByteArrayList partTemplates(const Hardware &hardware, const PartKind &kind)
{
    QByteArrayList parts;
    for (int i = 0; i < hardware.*kind.count; ++i)
        parts.append(locationTemplate(hardware, kind.type, kind.letter + QString::number(i)));
    return parts;
}

QByteArray located(QByteArray text, const QString &xname)
{
    return text.replace('@', xname.toLatin1());
}

} // namespace

HttpReply Inventory::query(const QString &container, bool withParts) const
{
    if (container != "s0" && xnameType(container).isEmpty())
        return HttpReply::problem(400, "Invalid xname");
    QHash<QString, QByteArray> templates;
    QByteArrayList nodes;
    for (const auto &[xname, hardware] : m_nodes.asKeyValueRange()) {
        if (!isWithin(xname, container))
            continue;
        QByteArray &text = templates[hardware.model];
        if (text.isEmpty()) {
            text = locationTemplate(hardware, "Node", {}).chopped(1);
            for (const PartKind &kind : partKinds) {
                if (withParts && hardware.*kind.count > 0)
                    text += ",\"" + QByteArray(kind.listName) + "\":[" + partTemplates(hardware, kind).join(',') + ']';
            }
            text += '}';
        }
        nodes.append(located(text, xname));
    }
    const QByteArray head = compactJson({{"XName", container}, {"Format", "NestNodesOnly"}});
    return {200, nodes.isEmpty() ? head : head.chopped(1) + ",\"Nodes\":[" + nodes.join(',') + "]}"};
}

HttpReply Inventory::list(const QStringList &types, const QStringList &ids) const
{
    const auto wanted = [&](const char *type) { return types.isEmpty() || types.contains(type, Qt::CaseInsensitive); };
    QHash<QString, QByteArrayList> templates;
    QByteArrayList locations;
    for (const auto &[xname, hardware] : m_nodes.asKeyValueRange()) {
        if (!templates.contains(hardware.model)) {
            QByteArrayList &texts = templates[hardware.model];
            if (wanted("Node"))
                texts.append(locationTemplate(hardware, "Node", {}));
            for (const PartKind &kind : partKinds) {
                if (wanted(kind.type))
                    texts += partTemplates(hardware, kind);
            }
        }
        for (const QByteArray &text : templates.value(hardware.model)) {
            const QByteArray location = located(text, xname);
            const auto names = [&](const QString &id) { return location.contains("\"ID\":\"" + id.toLatin1() + '"'); };
            if (ids.isEmpty() || std::ranges::any_of(ids, names))
                locations.append(location);
        }
    }
    return {200, '[' + locations.join(',') + ']'};
}

HttpReply Inventory::handle(const HttpRequest &request, const QStringList &route) const
{
    if (request.method != "GET")
        return HttpReply::problem(405, "allow GET");
    if (route.isEmpty())
        return list(request.values("type"), request.values("id"));
    if (route.size() == 2 && route[0] == "Query")
        return query(storedXname(route[1]), request.value("children") != "false");
    if (route.size() > 1)
        return HttpReply::noRoute();
    const QByteArray found = list({}, {storedXname(route[0])}).body.sliced(1).chopped(1);
    return found.isEmpty() ? HttpReply::problem(404, "no such xname.") : HttpReply(200, found);
}

} // namespace tenure::sandbox
