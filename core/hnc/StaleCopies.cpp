#include "StaleCopies.h"

#include "State.h"
#include "base/Tr.h"

namespace tenure::hnc {

Task<Problems> findStaleCopies(kube::Client &client)
{
    static const QList<ObjectType> usualTypes{{"", "v1", "configmaps", "ConfigMap"},
                                              {"networking.k8s.io", "v1", "networkpolicies", "NetworkPolicy"},
                                              {"", "v1", "secrets", "Secret"},
                                              {"", "v1", "serviceaccounts", "ServiceAccount"}};
    const kube::Resource configurations = Config::resource();
    const auto object = co_await client.get(configurations, Config::name);
    if (!object)
        co_return Problems();
    const Config config = Config::read(JsonText::of(*object).root());

    Problems problems;
    for (const ObjectType &type : usualTypes) {
        if (!config.find(type).mode.isEmpty())
            continue;
        const kube::Resource copies = type.resource().labelled(inheritedLabel).metadataOnly();
        const auto found = co_await client.list(copies);
        if (!found || found->isEmpty())
            continue;
        const Problem problem{
            .severity = Problem::Severity::Warning,
            .code = "hnc.type-reset",
            .message = Tr::tr("HNC no longer propagates %1, as after a restart of TAPMS, which resets its list. "
                              "What it had copied remains and goes stale: %n object(s).",
                              nullptr, int(found->size()))
                           .arg(type.plural),
            .place = {.target = typeTarget(type.id())},
            .fix = {Tr::tr("Propagate Them Again"), {{typeTarget(type.id()), {}, mode::propagate}}}};
        problems.append(problem);
    }
    co_return problems;
}

} // namespace tenure::hnc
