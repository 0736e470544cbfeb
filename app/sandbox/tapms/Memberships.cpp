#include "Memberships.h"

#include "base/Xname.h"
#include "net/HttpClient.h"

namespace tenure::sandbox {
namespace {

using Kind = Groups::Kind;

QString nounOf(Kind kind)
{
    return kind == Kind::Groups ? "group" : "partition";
}

QString labelOf(const TenantResource &resource, Kind kind)
{
    return kind == Kind::Groups ? resource.label : resource.partition;
}

Error hsmFailure(const QString &action)
{
    return {Error::Kind::Failed, "HSM returned a non-200 response " + action};
}

/// Whether HSM lists a label exactly as it is spelled.
Result<bool> isListed(const Hsm &hsm, Kind kind, const QString &label)
{
    if (hsm.isDown())
        return hsmFailure("listing " + nounOf(kind) + u's');
    return (kind == Kind::Groups ? hsm.groups() : hsm.partitions()).all().contains(label);
}

Task<Status> editMembers(Hsm &hsm, Kind kind, QString label, QStringList leaving, QStringList joining)
{
    const QString members = QString("/%1s/%2/members").arg(nounOf(kind), net::encoded(label));
    for (qsizetype i = 0; i < leaving.size() + joining.size(); ++i) {
        const bool leaves = i < leaving.size();
        const QString xname = leaves ? leaving.at(i) : joining.at(i - leaving.size());
        const HttpRequest request = leaves ? HttpRequest("DELETE", members + u'/' + net::encoded(xname))
                                           : HttpRequest("POST", members, compactJson({{"Id", xname}}));
        const HttpReply reply = co_await hsm.send(request);
        if (!reply.ok() && reply.status != 404 && reply.status != 409)
            co_return hsmFailure(
                QString("%1 member %2 for %3 %4").arg(leaves ? "removing" : "adding", xname, nounOf(kind), label));
    }
    co_return Ok();
}

Task<Status> updateOne(Hsm &hsm, Kind kind, QJsonObject tenant, TenantResource resource)
{
    const QString label = labelOf(resource, kind);
    const Result<bool> listed = isListed(hsm, kind, label);
    if (!listed)
        co_return listed.error();
    if (!*listed) {
        const HttpRequest request = groupCreation(nameOf(tenant), resource, kind);
        const HttpReply reply = co_await hsm.send(request);
        co_return reply.ok() ? Status(Ok()) : Status(hsmFailure("creating " + nounOf(kind)));
    }

    const QStringList none;
    bool hasStatus = false;
    const QList<TenantResource> before = TenantResource::listIn(tenant.value("status"));
    for (const TenantResource &settled : before) {
        if (settled.type != resource.type)
            continue;
        hasStatus = true;
        const QStringList leaving = without(settled.xnames, toSet(resource.xnames));
        const QStringList joining = without(resource.xnames, toSet(settled.xnames));
        const Status edited = co_await editMembers(hsm, kind, label, leaving, joining);
        if (!edited)
            co_return edited;
    }
    const QList<TenantResource> wanted = TenantResource::listIn(tenant.value("spec"));
    for (const TenantResource &sibling : wanted) {
        if (hasStatus || kind == Kind::Partitions || sibling.type != resource.type || sibling.label.isEmpty())
            continue;
        if (const Status edited = co_await editMembers(hsm, kind, sibling.label, none, sibling.xnames); !edited)
            co_return edited;
    }
    co_return Ok();
}

constexpr std::array bothKinds{Kind::Partitions, Kind::Groups};

} // namespace

HttpRequest groupCreation(const QString &tenant, const TenantResource &resource, Groups::Kind kind)
{
    QJsonObject body{{kind == Kind::Groups ? "Label" : "Name", labelOf(resource, kind)}, {"Tags", QJsonArray{tenant}}};
    put(body, "Members.Ids", QJsonArray::fromStringList(resource.xnames));
    if (resource.exclusive && kind == Kind::Groups)
        body["ExclusiveGroup"] = tapmsExclusiveGroup;
    return {"POST", u'/' + nounOf(kind) + u's', compactJson(body)};
}

Task<Status> updateMemberships(Hsm &hsm, QJsonObject tenant)
{
    const QList<TenantResource> wanted = TenantResource::listIn(tenant.value("spec"));
    for (const Kind kind : bothKinds) {
        for (const TenantResource &resource : wanted) {
            if (labelOf(resource, kind).isEmpty())
                continue;
            if (const Status updated = co_await updateOne(hsm, kind, tenant, resource); !updated)
                co_return updated;
        }
    }
    const QStringList none;
    const QList<TenantResource> before = TenantResource::listIn(tenant.value("status"));
    for (const TenantResource &settled : before) {
        if (settled.label.isEmpty() || std::ranges::count(wanted, settled.type, &TenantResource::type) > 0)
            continue;
        if (const Status emptied = co_await editMembers(hsm, Kind::Groups, settled.label, settled.xnames, none);
            !emptied)
            co_return emptied;
    }
    co_return Ok();
}

Task<Status> deleteMemberships(Hsm &hsm, QJsonObject tenant)
{
    const QList<TenantResource> resources = TenantResource::listIn(tenant.value("spec"));
    for (const Kind kind : bothKinds) {
        for (const TenantResource &resource : resources) {
            const QString label = labelOf(resource, kind);
            const Result<bool> listed = label.isEmpty() ? Result<bool>(false) : isListed(hsm, kind, label);
            if (!listed)
                co_return listed.error();
            if (!*listed)
                continue;
            const HttpRequest request("DELETE", u'/' + nounOf(kind) + "s/" + label);
            if (const HttpReply reply = co_await hsm.send(request); !reply.ok())
                co_return hsmFailure("deleting " + nounOf(kind));
        }
    }
    co_return Ok();
}

QStringList movingNodes(const QJsonObject &tenant)
{
    const auto nodesIn = [&tenant](const char *part) {
        QStringList xnames;
        for (const TenantResource &resource : TenantResource::listIn(tenant[part]))
            xnames += resource.xnames;
        return xnames;
    };
    return without(nodesIn("spec"), toSet(nodesIn("status"))) + without(nodesIn("status"), toSet(nodesIn("spec")));
}

} // namespace tenure::sandbox
