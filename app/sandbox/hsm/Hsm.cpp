#include "Hsm.h"

#include "Xname.h"
#include "sandbox/common/Fields.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tenure::sandbox {
namespace {

const QJsonObject &vocabulary()
{
    static const QJsonObject values = manifest(R"(
Arch: [X86, ARM, UNKNOWN, Other]
Class: [River, Mountain, Hill]
Flag: [Unknown, OK, Warning, Warning, Alert, Locked]
NetType: [OEM, None, Sling, Infiniband, Ethernet]
Role: [System, Application, Storage, Management, Compute, Service]
SubRole: [Master, Worker, Storage, UAN, Gateway, LNETRouter, Visualization, UserDefined]
State: ["On", Standby, Halt, Ready, Unknown, Empty, Populated, "Off"]
Type: [All, AllComp, AllSvc, CDU, CDUMgmtSwitch, CEC, CMMFpga, CMMRectifier, Cabinet, CabinetBMC, CabinetCDU,
  CabinetPDU, CabinetPDUController, CabinetPDUNic, CabinetPDUOutlet, CabinetPDUPowerConnector, Chassis, ChassisBMC,
  ChassisBMCNic, ComputeModule, Drive, HSNAsic, HSNBoard, HSNConnector, HSNConnectorPort, HSNLink, INVALID, Memory,
  MgmtHLSwitch, MgmtHLSwitchEnclosure, MgmtSwitch, MgmtSwitchConnector, Node, NodeAccel, NodeAccelRiser, NodeBMC,
  NodeBMCNic, NodeEnclosure, NodeEnclosurePowerSupply, NodeFpga, NodeHsnNic, NodeNic, NodePowerConnector, Partition,
  Processor, RouterBMC, RouterBMCNic, RouterFpga, RouterModule, RouterPowerConnector, RouterTOR, RouterTORFpga,
  SMSBox, StorageGroup, System, VirtualNode]
)");
    return values;
}

/// The NID that HSM makes up for a node that was given none.
int generatedNid(const QString &xname)
{
    static const QRegularExpression letters("[a-z]");
    const QStringList numbers = xname.split(letters, Qt::SkipEmptyParts);
    const auto number = [&](int index) { return numbers.value(index).toInt(); };
    return (number(0) + 1) * 16384 + number(1) * 2048 + number(2) * 32 + number(3) * 4 + number(4);
}

/// Whether any of `has` is wanted and none is negated, where "NULL" wants those that have nothing.
bool passes(const QStringList &wanted, const QStringList &has)
{
    bool positive = false;
    bool found = false;
    for (const QString &word : wanted) {
        if (word.startsWith(u'!')) {
            if (has.contains(word.sliced(1), Qt::CaseInsensitive))
                return false;
            continue;
        }
        positive = true;
        found = found || has.contains(word, Qt::CaseInsensitive) || (word == "NULL" && has.isEmpty());
    }
    return found || !positive;
}

} // namespace

Hsm::Hsm(Scope &scope, const Faults &faults)
    : m_scope(scope), m_faults(faults),
      m_groups(Groups::Kind::Groups, [this](const QString &xname) { return m_components.contains(xname); }),
      m_partitions(Groups::Kind::Partitions, [this](const QString &xname) { return m_components.contains(xname); })
{
}

void Hsm::store(QJsonObject component)
{
    const QString xname = textAt(component, "ID");
    QJsonObject defaults{{"Type", xnameType(xname)}, {"Flag", "OK"}, {"Enabled", true}};
    if (defaults.value("Type") == "Node") {
        defaults["Role"] = "Compute";
        defaults["NID"] = generatedNid(xname);
    }
    for (const QString &key : defaults.keys()) {
        if (!component.contains(key))
            component[key] = defaults.value(key);
    }
    m_components.insert(xname, component);
}

void Hsm::powerOff(const QString &xname)
{
    const auto found = m_components.find(xname);
    if (found != m_components.end() && found->value("State") != "Empty")
        found->insert("State", "Off");
}

Result<QStringList> Hsm::select(const HttpRequest &request, const QString &container) const
{
    const auto bad = [](const QString &what) {
        return Error(Error::Kind::Invalid, "bad query param: Argument was not a valid " + what);
    };
    QMap<QString, QStringList> filters;
    for (const QString &field : vocabulary().keys()) {
        for (const QString &word : request.values(field.toLower())) {
            if (!toStringList(vocabulary()[field]).contains(word.mid(word.startsWith(u'!')), Qt::CaseInsensitive))
                return bad("HMS " + field);
            filters[field].append(word);
        }
    }
    for (const QString &id : request.values("id")) {
        if (xnameType(storedXname(id)).isEmpty())
            return bad("xname ID");
        filters["ID"].append(storedXname(id));
    }
    for (const QString &field : QStringList{"Enabled", "NID"}) {
        for (const QString &word : request.values(field.toLower()))
            filters[field].append(word);
    }
    const QStringList groups = request.values("group");
    const QStringList partitions = request.values("partition");
    const QString firstNid = request.value("nid_start");
    const QString lastNid = request.value("nid_end");

    QStringList xnames;
    for (const auto &[xname, component] : m_components.asKeyValueRange()) {
        const int nid = component["NID"].toInt(-1);
        bool wanted = isWithin(xname, container) && passes(groups, m_groups.labelsOf(xname)) &&
                      passes(partitions, m_partitions.labelsOf(xname)) &&
                      (firstNid.isEmpty() || nid >= firstNid.toInt()) &&
                      (lastNid.isEmpty() || (nid >= 0 && nid <= lastNid.toInt()));
        for (auto filter = filters.cbegin(); wanted && filter != filters.cend(); ++filter)
            wanted = passes(*filter, {component[filter.key()].toVariant().toString()});
        if (wanted)
            xnames.append(xname);
    }
    return xnames;
}

HttpReply Hsm::listComponents(const HttpRequest &request, const QString &container) const
{
    const auto xnames = select(request, container);
    if (!xnames)
        return HttpReply::problem(400, xnames.error().summary);
    QStringList kept;
    if (request.value("stateonly") == "true")
        kept = {"ID", "Type", "State", "Flag"};
    else if (request.value("nidonly") == "true")
        kept = {"ID", "Type", "NID"};
    QJsonArray components;
    for (const QString &xname : *xnames) {
        const QJsonObject whole = component(xname);
        QJsonObject part;
        for (const QString &field : std::as_const(kept))
            part.insert(field, whole[field]);
        components.append(kept.isEmpty() ? whole : part);
    }
    return HttpReply::json(200, QJsonObject{{"Components", components}});
}

HttpReply Hsm::addComponents(const QJsonObject &body)
{
    QList<QJsonObject> components = objectsAt(body, "Components");
    if (textAt(components.value(0), "ID").isEmpty())
        return HttpReply::problem(400, "Missing Components");
    for (QJsonObject &component : components) {
        const QString spelling = textAt(component, "ID");
        if (xnameType(storedXname(spelling)).isEmpty())
            return HttpReply::problem(400, "couldn't validate components: xname ID '" + spelling + "' is invalid");
        component["ID"] = storedXname(spelling);
    }
    for (const QJsonObject &component : std::as_const(components))
        store(component);
    return 204;
}

HttpReply Hsm::handleComponent(const HttpRequest &request, const QString &xname)
{
    if (!m_components.contains(xname))
        return HttpReply::problem(404, "no such xname.");
    if (request.method == "GET")
        return HttpReply::json(200, component(xname));
    if (request.method == "DELETE") {
        m_components.remove(xname);
        m_groups.forget(xname);
        m_partitions.forget(xname);
        return deletedOne();
    }
    if (request.method != "PATCH")
        return HttpReply::problem(405, "allow GET,DELETE");
    for (const char *field : {"State", "Flag", "Enabled", "Role", "SubRole", "NID", "SoftwareStatus"}) {
        if (const QJsonValue value = memberOf(request.json(), field); !value.isUndefined())
            m_components[xname][field] = value;
    }
    return 204;
}

HttpReply Hsm::handleComponents(const HttpRequest &request, const QStringList &route)
{
    if (route.isEmpty())
        return request.method == "POST" ? addComponents(request.json()) : listComponents(request, "s0");
    if (route == QStringList("Query")) {
        QJsonArray found;
        for (const QString &id : toStringList(memberOf(request.json(), "ComponentIDs"))) {
            if (const QJsonObject known = component(storedXname(id)); !known.isEmpty())
                found.append(known);
        }
        return HttpReply::json(200, QJsonObject{{"Components", found}});
    }
    if (route[0] == "Query")
        return listComponents(request, storedXname(route[1]));
    if (route[0] == "ByNID") {
        for (const QJsonObject &known : std::as_const(m_components)) {
            if (known["NID"] == route.value(1).toInt())
                return HttpReply::json(200, known);
        }
        return HttpReply::problem(404, "no such NID.");
    }
    if (route.size() != (request.method == "PATCH" ? 2 : 1))
        return HttpReply::noRoute();
    return handleComponent(request, storedXname(route[0]));
}

HttpReply Hsm::memberships(const HttpRequest &request, const QStringList &route) const
{
    const auto membership = [this](const QString &xname) {
        return QJsonObject{{"id", xname},
                           {"groupLabels", QJsonArray::fromStringList(m_groups.labelsOf(xname))},
                           {"partitionName", m_partitions.labelsOf(xname).value(0)}};
    };
    if (!route.isEmpty()) {
        const QString xname = storedXname(route[0]);
        if (xnameType(xname).isEmpty())
            return HttpReply::problem(400, "invalid xname");
        return m_components.contains(xname) ? HttpReply::json(200, membership(xname))
                                            : HttpReply::problem(404, "No such xname: " + xname);
    }
    const auto xnames = select(request, "s0");
    if (!xnames)
        return HttpReply::problem(400, xnames.error().summary);
    QJsonArray all;
    for (const QString &xname : *xnames)
        all.append(membership(xname));
    return HttpReply::json(200, all);
}

HttpReply Hsm::handle(const HttpRequest &request)
{
    if ((request.method == "POST" || request.method == "PATCH") && QJsonDocument::fromJson(request.body).isNull())
        return HttpReply::problem(500, "error decoding JSON unexpected end of JSON input");
    const QStringList route = request.path.split(u'/', Qt::SkipEmptyParts);
    const QString first = route.value(0);
    const QString firstTwo = first + u'/' + route.value(1);
    if (first == "groups")
        return m_groups.handle(request, route.mid(1));
    if (first == "partitions")
        return m_partitions.handle(request, route.mid(1));
    if (first == "memberships")
        return memberships(request, route.mid(1));
    if (firstTwo == "State/Components")
        return handleComponents(request, route.mid(2));
    if (firstTwo == "Inventory/Hardware")
        return m_inventory.handle(request, route.mid(2));
    if (firstTwo == "service/ready")
        return HttpReply::json(200, QJsonObject{{"code", 0}, {"message", "HSM is healthy"}});
    if (firstTwo == "service/values")
        return HttpReply::json(200, vocabulary());
    return HttpReply::noRoute();
}

Task<HttpReply> Hsm::send(HttpRequest request)
{
    const std::chrono::milliseconds delay = m_faults.hsmWriteDelay();
    Status waited = Ok();
    if (delay.count() > 0 && request.method != "GET" && !request.path.endsWith("/Query"))
        waited = co_await m_scope.sleep(delay);
    if (!waited || isDown())
        co_return HttpReply::text(503, "no healthy upstream");
    co_return handle(request);
}

} // namespace tenure::sandbox
