#include "OwnNamespaces.h"

#include "Access.h"
#include "base/Assign.h"
#include "kube/Syntax.h"

namespace tenure::site {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype maxOwnNamespaces = 200;

/// A refusal means only that there is nothing to learn there.
bool hidesAnswer(const Result<QJsonObject> &reply)
{
    return reply.failedWith(Error::Kind::Unreachable) || reply.failedWith(Error::Kind::Unauthenticated) ||
           reply.failedWith(Error::Kind::Cancelled);
}

} // namespace

OwnNamespaces::OwnNamespaces(const Connection &connection, kube::Client &client)
    : m_connection(connection), m_client(client)
{
    m_again.setSingleShot(true);
    m_again.callOnTimeout(this, [this] { look(); });
}

std::optional<QList<kube::Resource>> OwnNamespaces::piecesOf(const kube::Resource &whole)
{
    if (!m_found) {
        if (!m_isLooking)
            m_again.start(0ms);
        return std::nullopt;
    }
    QList<kube::Resource> pieces;
    if (whole.group() == QLatin1String(tapms::Api::group)) {
        for (const QString &name : whole.plural() == u"tenants" ? m_found->tenants : QStringList())
            pieces.append(whole.named(name));
    } else if (whole.ns().isEmpty()) {
        for (const QString &ns : std::as_const(m_found->namespaces))
            pieces.append(whole.plural() == u"namespaces" ? whole.named(ns) : whole.in(ns));
    }
    return pieces;
}

void OwnNamespaces::refresh()
{
    if (m_found && (!m_again.isActive() || m_again.remainingTimeAsDuration() > 500ms))
        m_again.start(500ms);
}

Task<> OwnNamespaces::look()
{
    if (std::exchange(m_isLooking, true)) {
        refresh();
        co_return;
    }
    auto found = co_await startingPoints();
    Status looked = statusOf(found);
    if (found)
        looked = co_await descend(&found->namespaces);
    if (m_client.scope().isClosed())
        co_return;
    m_isLooking = false;
    if (!m_again.isActive())
        m_again.start(looked ? 30s : 2s);
    // Without a first answer the stores must still stop loading.
    const Found now = looked ? *found : m_found.value_or(Found());
    if (assignIfDifferent(m_found, now))
        emit changed();
}

Task<Result<OwnNamespaces::Found>> OwnNamespaces::startingPoints()
{
    const QJsonObject inTenants{{"spec", QJsonObject{{"namespace", "tenants"}}}};
    auto askRules = m_client.create({"authorization.k8s.io/v1", "selfsubjectrulesreviews"}, inTenants);
    auto askUser = m_client.whoAmI();
    const auto rules = co_await askRules;
    const auto user = co_await askUser;
    if (hidesAnswer(rules))
        co_return rules.error();
    if (hidesAnswer(user))
        co_return user.error();

    Found found;
    const QJsonArray list = rules ? rules->value("status")["resourceRules"].toArray() : QJsonArray();
    for (const auto &item : list) {
        const QJsonValue rule = item;
        if (rule["resources"].toArray().contains("tenants"))
            found.tenants += toStringList(rule["resourceNames"]);
    }
    found.tenants.removeDuplicates();
    found.namespaces = SiteSettings::load(m_connection.key).namespaces + found.tenants << m_connection.homeNamespace;
    const QString suffix = adminGroupOf({});
    for (const QString &group : toStringList(user ? user->value("groups") : QJsonValue())) {
        // The API server may put a prefix before the identity provider's groups.
        if (group.endsWith(suffix))
            found.namespaces.append(group.chopped(suffix.size()).section(u':', -1).section(u'/', -1));
    }
    found.namespaces.removeIf([](const QString &name) { return !kube::isDnsLabel(name); });
    found.namespaces.removeDuplicates();
    co_return found;
}

Task<Status> OwnNamespaces::descend(QStringList *namespaces)
{
    for (qsizetype done = 0; done < namespaces->size();) {
        std::vector<Task<Result<QJsonObject>>> level;
        for (; done < namespaces->size(); ++done)
            level.push_back(m_client.get(hnc::Hierarchy::resource().in(namespaces->at(done)), "hierarchy"));
        std::optional<Error> failure;
        for (auto &asked : level) {
            const auto hierarchy = co_await asked;
            if (hidesAnswer(hierarchy))
                failure = hierarchy.error();
            if (hierarchy)
                *namespaces += toStringList(hierarchy->value("status")["children"]);
        }
        if (failure)
            co_return *failure;
        namespaces->removeDuplicates();
        *namespaces = namespaces->mid(0, maxOwnNamespaces);
    }
    co_return Ok();
}

} // namespace tenure::site
