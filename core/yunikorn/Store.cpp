#include "Store.h"

#include "base/Assign.h"
#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

constexpr auto usualNamespace = "yunikorn";

} // namespace

Store::Scheduler Store::Scheduler::read(JsonView object)
{
    Scheduler scheduler{kube::Meta::read(object).ns, {}};
    for (const JsonView &container : object["spec"]["template"]["spec"]["containers"].items()) {
        const QString image = container["image"].text();
        if (!scheduler.release && image.contains("scheduler"))
            scheduler.release = Release::ofImage(image);
    }
    return scheduler;
}

Store::Store(kube::Client &client)
    : m_configs(client), m_defaults(client), m_schedulers(client), m_pods(client, &Pod::readLive), m_namespaces(client)
{
    for (kube::Watcher *watcher : std::initializer_list<kube::Watcher *>{&m_configs, &m_defaults, &m_schedulers})
        connect(watcher, &kube::Watcher::changed, this, &Store::assemble);
    for (kube::Watcher *watcher : std::initializer_list<kube::Watcher *>{&m_pods, &m_namespaces}) {
        connect(watcher, &kube::Watcher::changed, this, [this] {
            m_podsAreBehind = true;
            emit podsChanged();
        });
    }
}

void Store::start(kube::Watcher::Mode mode)
{
    m_mode = mode;
    watchIn({});
}

void Store::watchIn(const QString &ns)
{
    const auto named = [&ns](const kube::Resource &resource, const QString &name) {
        return resource.in(ns).withFields("metadata.name=" + name);
    };
    m_configs.start(named({"v1", "configmaps"}, configsName), m_mode);
    m_defaults.start(named({"v1", "configmaps"}, defaultsName), m_mode);
    m_schedulers.start(named({"apps/v1", "deployments"}, "yunikorn-scheduler"), m_mode);
}

void Store::startPods(kube::Watcher::Mode mode)
{
    m_pods.start(kube::Resource("v1", "pods").withFields("spec.schedulerName=yunikorn"), mode);
    m_namespaces.start(kube::Resource("v1", "namespaces").metadataOnly(), mode);
}

void Store::chooseRelease(std::optional<Release> release)
{
    if (assignIfDifferent(m_chosenRelease, release))
        assemble();
}

void Store::assemble()
{
    const auto &configs = m_configs.current();
    const auto &defaults = m_defaults.current();
    const auto &schedulers = m_schedulers.current();
    if (configs.isLoading() || defaults.isLoading() || schedulers.isLoading())
        return;
    // Someone who may not look in every namespace may still look after the usual one.
    if ((configs.state == Availability::State::Forbidden || configs.isPartial) && !std::exchange(m_isNarrowed, true)) {
        QMetaObject::invokeMethod(this, [this] { watchIn(usualNamespace); }, Qt::QueuedConnection);
        return;
    }

    Installation found;
    if (!schedulers->isEmpty()) {
        found.ns = schedulers->first().ns;
        found.imageRelease = schedulers->first().release;
    } else if (!configs->isEmpty() || !defaults->isEmpty()) {
        found.ns = (configs->isEmpty() ? defaults : configs)->first().ns;
    }
    QList<ConfigMap> maps;
    if (const auto map = defaults->constFind(found.ns + u'/' + defaultsName); map != defaults->cend())
        maps.append(found.defaults.emplace(*map));
    if (const auto map = configs->constFind(found.ns + u'/' + configsName); map != configs->cend())
        maps.append(found.configs.emplace(*map));
    found.settings = Settings::merge(maps, m_chosenRelease.value_or(found.imageRelease.value_or(Release())));

    const Availability &availability = configs.isLive() ? defaults : configs;
    m_state.installation = {availability, found};
    if (availability.isLive() && found.ns.isEmpty()) {
        m_state.installation.fail(
            {Error::Kind::NotFound,
             Tr::tr("YuniKorn is not installed: no namespace has the ConfigMap %1.").arg(configsName)});
    }
    emit changed();
}

const State &Store::current()
{
    if (std::exchange(m_podsAreBehind, false) && !m_namespaces.current().isLoading()) {
        m_state.workload = {m_pods.current(), {m_pods.current()->values(), m_namespaces.current().value}};
        std::ranges::sort(m_state.workload.value.pods, {},
                          [](const Pod &pod) { return std::tie(pod.createdAt, pod.ns, pod.name); });
    }
    return m_state;
}

} // namespace tenure::yunikorn
