#include "SandboxSite.h"

#include "support/Await.h"

#include <QTest>

namespace tenure::test {

site::ConnectOptions optionsOf(const Sandbox &sandbox)
{
    sandbox.exportEnvironment();
    return {.kubeconfig = sandbox.kubeconfig(), .gateway = net::GatewaySettings::fromEnvironment()};
}

SandboxSite::SandboxSite(const site::Connection &connection) : site(connection), draft(site)
{
    using enum site::Part;
    site.start();
    const auto hasLoaded = [this] {
        return !site.snapshot().isLoading(Namespaces | Tenants | TenantRules | Nodes | Slurm | Bos);
    };
    if (!QTest::qWaitFor(hasLoaded, longEnough))
        qWarning("The site is still loading");
}

change::Plan SandboxSite::plan()
{
    return resultOf(site.plan(draft.edits()));
}

QString SandboxSite::apply()
{
    const change::Run run = resultOf(site.runner().run(plan()));
    if (run.state == change::Run::State::Verified) {
        draft.clear();
        return {};
    }
    QString text = run.error.text();
    for (const Problem &problem : run.plan.problems)
        text += u'\n' + problem.code + u' ' + problem.message;
    return text;
}

} // namespace tenure::test
