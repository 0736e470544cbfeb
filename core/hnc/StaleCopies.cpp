#include "StaleCopies.h"

#include "State.h"
#include "base/Tr.h"

namespace tenure::hnc {

Task<Problems> findStaleCopies(kube::Client &client)
{
    static const QMap<QString, QString> usualTypes{{"secrets", "v1"},
                                                   {"configmaps", "v1"},
                                                   {"serviceaccounts", "v1"},
                                                   {"networkpolicies.networking.k8s.io", "networking.k8s.io/v1"}};
    const kube::Resource configurations(anchorResource().apiVersion(), "hncconfigurations");
    const auto config = co_await client.get(configurations, "config");
    if (!config)
        co_return Problems();
    QStringList listedTypes;
    const QJsonArray entries = config->value("spec")["resources"].toArray();
    for (const auto &entry : entries)
        listedTypes.append(entry.toObject().value("resource").toString());

    Problems problems;
    for (auto type = usualTypes.begin(); type != usualTypes.end(); ++type) {
        const QString plural = type.key().section(u'.', 0, 0);
        // HNC takes the singular too.
        if (!listedTypes.filter(plural.chopped(3)).isEmpty())
            continue;
        const kube::Resource copies =
            kube::Resource(type.value(), plural).labelled("hnc.x-k8s.io/inherited-from").metadataOnly();
        const auto found = co_await client.list(copies);
        if (!found || found->isEmpty())
            continue;
        const Problem problem{
            .severity = Problem::Severity::Warning,
            .code = "hnc.type-reset",
            .message = Tr::tr("HNC no longer propagates %1, as after a restart of TAPMS, which resets its list. "
                              "What it had copied remains and goes stale: %n object(s).",
                              nullptr, int(found->size()))
                           .arg(plural),
            .place = {.target = typeTarget(type.key())},
            .fix = {Tr::tr("Propagate Them Again"), {{typeTarget(type.key()), {}, "Propagate"}}}};
        problems.append(problem);
    }
    co_return problems;
}

} // namespace tenure::hnc
