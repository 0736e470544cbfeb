#include "NameRule.h"

#include "Forest.h"

namespace tenure::hnc {

NameRule::NameRule(const QString &pattern) : m_pattern(QRegularExpression::anchoredPattern(pattern))
{
    static const QRegularExpression openEnded(R"((?:^|[(|])\^?([a-z0-9-]+)\.\*)");
    m_prefix = openEnded.match(pattern).captured(1);
    if (!m_pattern->isValid())
        m_pattern.reset();
}

bool NameRule::allows(const QString &name) const
{
    return !m_pattern || m_pattern->match(name).hasMatch();
}

Task<Result<NameRule>> discoverNameRule(kube::Client &client)
{
    const kube::Resource deployments = kube::Resource("apps/v1", "deployments").in("hnc-system");
    const auto manager = co_await client.get(deployments, "hnc-controller-manager");
    if (manager) {
        const QString option = "--included-namespace-regex=";
        for (const QJsonValue &container : itemsOf(manager->value("spec")["template"]["spec"]["containers"])) {
            for (const QString &argument : toStringList(container["args"])) {
                if (argument.startsWith(option))
                    co_return NameRule(argument.sliced(option.size()));
            }
        }
    }

    const QJsonObject probe{{"apiVersion", anchorResource().apiVersion()},
                            {"kind", "SubnamespaceAnchor"},
                            {"metadata", QJsonObject{{"name", "0-name-probe"}}}};
    const net::Request request("POST", anchorResource().in("tenants").path() + "?dryRun=All", compactJson(probe));
    const auto reply = co_await client.send(request);
    if (reply)
        co_return NameRule();
    static const QRegularExpression quoted("`([^`]+)`");
    if (const auto pattern = quoted.match(reply.error().summary); pattern.hasMatch())
        co_return NameRule(pattern.captured(1));
    co_return reply.error();
}

} // namespace tenure::hnc
