#include "SystemsWatch.h"

#include "base/Tr.h"

namespace tenure::ui {

SystemsWatch::SystemsWatch(site::Site &site, QObject *parent) : QObject(parent), m_site(site)
{
    if (!site.connection().isOffline())
        connect(&site, &site::Site::changed, this, &SystemsWatch::follow);
}

void SystemsWatch::follow()
{
    const site::Snapshot &snapshot = m_site.snapshot();
    if (snapshot.isLoading(site::surveyedParts))
        return;
    const QList states{snapshot.namespaces.state, snapshot.hierarchies.state, snapshot.tenants.state,
                       snapshot.slurm.state,      snapshot.hsm.state,         snapshot.bos.state};
    const QList before = std::exchange(m_states, states);
    constexpr int ofCluster = 4;
    if (before.mid(0, ofCluster) != states.mid(0, ofCluster))
        surveyAgain();
    else if (before != states && hasSurveyed())
        emit changed();
}

void SystemsWatch::surveyAgain()
{
    QCoro::connect(site::surveySystems(&m_site), this,
                   [this, request = ++m_request](const Result<site::Systems> &found) {
                       if (request != m_request || !found)
                           return;
                       m_cluster = *found;
                       emit changed();
                   });
}

site::Systems SystemsWatch::systems() const
{
    return {m_cluster.user, m_cluster.all + site::gatewaySystems(m_site.snapshot())};
}

bool SystemsWatch::applies(const QString &pane) const
{
    // A site with TAPMS has an HSM, and the Nodes pane says how to reach it.
    static const QHash<QString, QStringList> needs{{"tenants", {"TAPMS"}},
                                                   {"namespaces", {"HNC"}},
                                                   {"nodes", {"HSM", "TAPMS"}},
                                                   {"slurm", {"Slurm"}},
                                                   {"queues", {"YuniKorn"}}};
    const site::Systems all = systems();
    return !needs.contains(pane) || !std::ranges::all_of(needs[pane], std::bind_front(&site::Systems::lacks, &all));
}

QString SystemsWatch::summary() const
{
    QList<std::pair<QString, QStringList>> byRights;
    const site::Systems found = systems();
    for (const site::System &system : found.all) {
        if (!system.availability.hasValue())
            continue;
        auto group =
            std::ranges::find_if(byRights, [&system](const auto &each) { return each.first == system.rights; });
        if (group == byRights.end())
            group = byRights.insert(byRights.cend(), {system.rights, {}});
        const QString release = system.version.section(u' ', 0, 0);
        group->second.append(release.contains(u'.') ? system.name + u' ' + release : system.name);
    }
    QStringList sentences{found.user.isEmpty() ? Tr::tr("Connected.") : Tr::tr("Connected as %1.").arg(found.user)};
    for (const auto &[rights, names] : std::as_const(byRights))
        sentences.append(Tr::tr("%1: %2.").arg(rights, names.join(", ")));
    return sentences.join(u' ');
}

} // namespace tenure::ui
