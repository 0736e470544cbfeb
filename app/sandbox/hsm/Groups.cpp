#include "Groups.h"

#include "Xname.h"
#include "sandbox/common/Fields.h"

#include <QRegularExpression>

namespace tenure::sandbox {
namespace {

HttpReply conflictWith(const QString &what)
{
    return HttpReply::problem(409, "operation would conflict with an existing " + what + u'.');
}

QJsonObject idList(const QStringList &xnames)
{
    return {{"ids", QJsonArray::fromStringList(xnames)}};
}

} // namespace

HttpReply deletedOne()
{
    return HttpReply::json(200, QJsonObject{{"code", 0}, {"message", "deleted 1 entry"}});
}

QJsonValue memberOf(const QJsonValue &object, const QString &key)
{
    for (const QString &spelling : object.toObject().keys()) {
        if (spelling.compare(key, Qt::CaseInsensitive) == 0)
            return object[spelling];
    }
    return QJsonValue::Undefined;
}

Groups::Groups(Kind kind, std::function<bool(const QString &)> componentExists)
    : m_partitions(kind == Kind::Partitions), m_noun(m_partitions ? "partition" : "group"),
      m_componentExists(std::move(componentExists))
{
}

void Groups::forget(const QString &xname)
{
    for (const QString &label : labelsOf(xname))
        removeMember(label, xname);
}

QJsonObject Groups::toJson(const QString &label) const
{
    const Group group = m_groups.value(label);
    QJsonObject object{{m_partitions ? "name" : "label", label}, {"members", idList(group.members)}};
    if (!m_partitions || !group.description.isEmpty())
        object["description"] = group.description;
    putUnlessEmpty(object, "exclusiveGroup", group.exclusiveGroup);
    putUnlessEmpty(object, "tags", QJsonArray::fromStringList(group.tags));
    return object;
}

HttpReply Groups::list(const HttpRequest &request) const
{
    const QStringList tags = request.values("tag");
    const QStringList labels = request.values(m_noun);
    const auto isWanted = [&](const QString &tag) { return tags.contains(tag, Qt::CaseInsensitive); };
    QJsonArray groups;
    for (const auto &[label, group] : m_groups.asKeyValueRange()) {
        if ((tags.isEmpty() || std::ranges::any_of(group.tags, isWanted)) &&
            (labels.isEmpty() || labels.contains(label, Qt::CaseInsensitive)))
            groups.append(toJson(label));
    }
    return HttpReply::json(200, groups);
}

HttpReply Groups::created(const QString &path) const
{
    return HttpReply::json(201, QJsonArray{QJsonObject{{"URI", "/hsm/v2/" + m_noun + "s/" + path}}});
}

std::optional<HttpReply> Groups::objection(const Group &group, const QString &xname) const
{
    if (!m_componentExists(xname))
        return HttpReply::problem(400, "linked component does not exist");
    for (const QString &label : labelsOf(xname)) {
        if (m_partitions)
            return conflictWith("member in another partition");
        if (!group.exclusiveGroup.isEmpty() && m_groups[label].exclusiveGroup == group.exclusiveGroup)
            return conflictWith("member in another exclusive group");
    }
    return std::nullopt;
}

HttpReply Groups::create(const QJsonObject &body)
{
    static const QRegularExpression groupLabel(R"(\A[-a-z0-9:._]+\z)");
    static const QRegularExpression partitionName(R"(\Ap\d+(\.\d+)?\z)");
    const auto invalid = [this](const char *cause) {
        return HttpReply::problem(400, "couldn't validate " + m_noun + ": " + cause);
    };
    const QString label = memberOf(body, m_partitions ? "name" : "label").toString().toLower();
    if (m_partitions && !partitionName.match(label).hasMatch())
        return invalid("Bad partition name. Must be p# or p#.#");
    if (!groupLabel.match(label).hasMatch())
        return invalid("group or partition field has invalid characters");

    Group group{memberOf(body, "description").toString(), memberOf(body, "exclusiveGroup").toString().toLower(),
                toStringList(memberOf(body, "tags"))};
    for (const QString &id : toStringList(memberOf(memberOf(body, "members"), "ids"))) {
        group.members.append(storedXname(id));
        if (xnameType(group.members.last()).isEmpty())
            return invalid("got HMSTypeInvalid instead of valid type");
    }
    if (m_groups.contains(label) || group.members.removeDuplicates() > 0) {
        return conflictWith(QString("%1 that has the same %2 or duplicate ids found in request")
                                .arg(m_noun, m_partitions ? "name" : "label"));
    }
    for (const QString &xname : std::as_const(group.members)) {
        if (const auto refusal = objection(group, xname))
            return *refusal;
    }
    for (const QString &xname : std::as_const(group.members))
        m_labels[xname].append(label);
    m_groups.insert(label, group);
    return created(label);
}

HttpReply Groups::addMember(const QString &label, const QString &xname)
{
    if (xnameType(xname).isEmpty())
        return HttpReply::problem(400, "invalid xname ID");
    if (labelsOf(xname).contains(label))
        return conflictWith("member in the same " + m_noun);
    if (const auto refusal = objection(m_groups.value(label), xname))
        return *refusal;
    m_groups[label].members.append(xname);
    m_labels[xname].append(label);
    return created(label + "/members/" + xname);
}

bool Groups::removeMember(const QString &label, const QString &xname)
{
    m_labels[xname].removeOne(label);
    return m_groups[label].members.removeOne(xname);
}

HttpReply Groups::handleGroup(const HttpRequest &request, const QString &label)
{
    if (request.method == "GET")
        return HttpReply::json(200, toJson(label));
    if (request.method == "DELETE") {
        for (const QString &xname : m_groups.take(label).members)
            m_labels[xname].removeOne(label);
        return deletedOne();
    }
    if (request.method != "PATCH")
        return HttpReply::problem(405, "allow GET,DELETE,PATCH");
    const QJsonValue description = memberOf(request.json(), "description");
    const QJsonValue tags = memberOf(request.json(), "tags");
    if (!description.isString() && !tags.isArray())
        return HttpReply::problem(400, "Request must have at least one patch field.");
    Group &group = m_groups[label];
    group.description = description.toString(group.description);
    if (tags.isArray())
        group.tags = toStringList(tags);
    return 204;
}

HttpReply Groups::handle(const HttpRequest &request, const QStringList &route)
{
    const bool isCollection = route.isEmpty() || route.mid(1) == QStringList("members");
    if (isCollection && request.method != "GET" && request.method != "POST")
        return HttpReply::problem(405, "allow GET,POST");
    if (route.isEmpty())
        return request.method == "GET" ? list(request) : create(request.json());
    if (route == QStringList(m_partitions ? "names" : "labels"))
        return HttpReply::json(200, QJsonArray::fromStringList(m_groups.keys()));
    if (route.size() > 3 || route.value(1, "members") != "members")
        return HttpReply::noRoute();

    const QString label = route[0].toLower();
    if (!m_groups.contains(label)) {
        const bool deleting = route.size() == 1 && request.method == "DELETE";
        return HttpReply::problem(404, deleting ? "no such " + m_noun + u'.' : "No such " + m_noun + ": " + label);
    }
    if (route.size() == 1)
        return handleGroup(request, label);
    if (isCollection && request.method == "GET")
        return HttpReply::json(200, idList(m_groups.value(label).members));
    if (isCollection)
        return addMember(label, storedXname(memberOf(request.json(), "id").toString()));
    if (request.method != "DELETE")
        return HttpReply::problem(405, "allow DELETE");
    return removeMember(label, storedXname(route[2])) ? deletedOne()
                                                      : HttpReply::problem(404, m_noun + " has no such member.");
}

} // namespace tenure::sandbox
