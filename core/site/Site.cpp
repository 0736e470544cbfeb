#include "Site.h"

#include "Examiner.h"
#include "Identity.h"
#include "OwnNamespaces.h"
#include "Rights.h"
#include "change/ObjectStep.h"
#include "hnc/Steps.h"
#include "hsm/Steps.h"
#include "landlord/Steps.h"
#include "slurm/Steps.h"
#include "tapms/Steps.h"
#include "yunikorn/Confirmation.h"

#include <QElapsedTimer>

namespace tenure::site {
namespace {

using namespace std::chrono_literals;

constexpr auto shortestRest = 15ms;
/// Under a flood of changes, showing them takes at most one part of the time to this many of rest.
constexpr int restPerWork = 5;
constexpr auto probeRetry = 5s;
/// Far from the site, this passes while the first connection is still being made.
constexpr auto longestHeadStart = 200ms;
constexpr auto paintTime = 10ms;

Task<Result<QStringList>> nodesStillOn(hsm::Client &client, QStringList xnames)
{
    const auto nodes = co_await client.nodesAmong(xnames);
    if (!nodes)
        co_return nodes.error();
    QStringList on;
    for (const hsm::Node &node : *nodes) {
        if (!node.isOff())
            on.append(node.xname);
    }
    co_return on;
}

/// What HSM cannot tell is left to the steps that wait for its members.
Task<QString> otherHolderIfKnown(hsm::Client *client, QStringList xnames, QString label)
{
    if (!client)
        co_return QString();
    const QStringList own{label.toLower()};
    // A node is in one exclusive group at most, and one group is much less to read than all.
    const hsm::GroupId id = hsm::GroupId::group(own.first());
    const auto group = co_await client->group(id);
    if (group && group->isTenantExclusive() && without(xnames, toSet(group->members)).isEmpty())
        co_return QString();
    const auto holder = co_await hsm::otherHolder(*client, xnames, own);
    co_return holder ? *holder : QString();
}

Task<Result<hsm::Inventory>> hardwareOf(hsm::Client *client, QStringList xnames)
{
    if (!client)
        co_return hsm::Inventory();
    co_return co_await client->inventoryOf(xnames);
}

} // namespace

Site::Site(Connection connection)
    : m_connection(std::move(connection)), m_kube(m_scope, m_connection.kubernetes),
      m_rights(std::make_unique<Rights>(m_kube)),
      m_ownNamespaces(std::make_unique<OwnNamespaces>(m_connection, m_kube)), m_runner(m_scope),
      m_changes(m_connection, m_kube, m_runner), m_namespaces(m_kube), m_hierarchies(m_kube), m_tapms(m_kube),
      m_grants(m_kube), m_slurm(m_kube), m_examiner(std::make_unique<Examiner>(*this, m_releases))
{
    m_kube.setReach(m_ownNamespaces.get());
    connect(&m_hierarchies, &kube::Watcher::changed, m_ownNamespaces.get(), &OwnNamespaces::refresh);
    m_publish.setSingleShot(true);
    m_publish.callOnTimeout(this, &Site::publish);
    connect(&m_namespaces, &kube::Watcher::changed, this, [this] { note(Part::Namespaces); });
    connect(&m_hierarchies, &kube::Watcher::changed, this, [this] { note(Part::Namespaces); });
    connect(&m_propagation, &hnc::PropagationStore::changed, this, [this] { note(Part::Propagation); });
    connect(&m_tapms, &tapms::Store::changed, this, [this] { note(Part::Tenants | Part::TenantRules); });
    connect(&m_grants, &kube::Watcher::changed, this, [this] { note(Part::TenantRules); });
    connect(&m_slurm, &slurm::ClusterStore::changed, this, [this] { note(Part::Slurm); });
    connect(m_examiner.get(), &Examiner::changed, this, &Site::problemsChanged);
    connect(&m_landlord, &landlord::ClusterStore::changed, this, [this] { note(Part::Landlord); });
    connect(&m_files, &change::LocalFileStore::changed, this, [this] {
        m_snapshot.files = m_files.current();
        note(Part::LocalFiles);
    });
    connect(&m_runner, &change::Runner::finished, &m_files, &change::LocalFileStore::refresh);
    connect(&m_queues, &yunikorn::Store::changed, this, [this] { note(Part::Queues); });
    connect(&m_queues, &yunikorn::Store::podsChanged, this, [this] { note(Part::QueuePods); });
    connectGateway();
    registerSteps();
    m_runner.setReadOnly(m_connection.readOnly);
}

Site::~Site()
{
    m_scope.close();
}

void Site::connectGateway()
{
    if (!m_connection.gateway) {
        m_snapshot.hsm.fail(m_connection.gateway.error());
        m_snapshot.hardware.fail(m_connection.gateway.error());
        m_snapshot.bos.fail(m_connection.gateway.error());
        return;
    }
    m_hsm.emplace(m_scope, *m_connection.gateway);
    m_hsmStore.emplace(*m_hsm);
    m_bos.emplace(m_scope, *m_connection.gateway, std::bind_front(nodesStillOn, std::ref(*m_hsm)));
    connect(&*m_hsmStore, &hsm::Store::changed, this, [this] { note(Part::Nodes); });
    connect(&*m_hsmStore, &hsm::Store::inventoryChanged, this, [this] { note(Part::Hardware); });
    connect(&m_runner, &change::Runner::started, this, [this] { m_hsmStore->setEager(true); });
    connect(&m_runner, &change::Runner::finished, this, [this] {
        m_hsmStore->setEager(false);
        if (isFollowed())
            m_hsmStore->refresh();
    });
}

void Site::registerSteps()
{
    change::registerObjectStep(m_runner, m_kube);
    change::registerFileStep(m_runner);
    landlord::registerSteps(m_runner, m_kube);
    hnc::registerSteps(m_runner, m_kube);
    tapms::registerSteps(m_runner, m_kube, std::bind_front(otherHolderIfKnown, m_hsm ? &*m_hsm : nullptr));
    slurm::registerSteps(m_runner, m_kube);
    yunikorn::registerSteps(m_runner, m_kube);
    if (m_hsm) {
        hsm::registerSteps(m_runner, *m_hsm);
        m_bos->registerSteps(m_runner);
    }
}

void Site::start(Parts parts, Mode mode)
{
    parts &= ~m_started;
    m_started |= parts;
    if (mode == Mode::Follow) {
        m_mode = mode;
        m_changes.follow();
        m_examiner->follow();
    }
    // Whoever does without the hierarchies changes no namespace, and needs only a rough idea of them.
    const bool isRough = mode == Mode::Once && !m_started.testFlag(Part::Hierarchies);
    if (parts.testFlag(Part::NamespaceList))
        m_namespaces.start(hnc::Namespace::resource(), isRough ? Mode::Glance : mode);
    if (parts.testFlag(Part::Hierarchies))
        m_hierarchies.start(hnc::Hierarchy::resource(), mode);
    if (parts.testFlag(Part::Propagation))
        m_propagation.start(mode);
    if (parts.testFlag(Part::Tenants))
        m_tapms.start(mode, parts.testFlag(Part::TenantRules));
    if (parts.testFlag(Part::TenantRules)) {
        m_grants.start(Binding::resource().labelled(QString(grantLabel) + ",!hnc.x-k8s.io/inherited-from"), mode);
        discoverNameRule();
    }
    if (parts.testFlag(Part::Queues))
        m_queues.start(mode);
    if (parts.testFlag(Part::QueuePods))
        m_queues.startPods(mode);
    if (parts.testFlag(Part::Slurm))
        m_slurm.start(mode);
    if (parts.testFlag(Part::Nodes) && m_hsmStore)
        m_hsmStore->start(parts.testFlag(Part::Hardware), mode == Mode::Follow);
    if (parts.testFlag(Part::Landlord))
        startLandlord();
    if (parts.testFlag(Part::Bos) && m_bos)
        probeBos();
}

void Site::follow(Parts first)
{
    start(first);
    auto *rest = new QTimer(this);
    rest->callOnTimeout(this, [this, rest] {
        rest->stop();
        rest->deleteLater();
        start();
    });
    connect(this, &Site::changed, rest, [this, rest, first] {
        if (rest->isActive() && !m_snapshot.isLoading(first))
            rest->start(paintTime);
    });
    rest->start(longestHeadStart);
}

void Site::startPropagation(const QString &type)
{
    if (!m_started.testFlag(Part::Propagation))
        start(Part::Propagation, m_mode);
    m_propagation.follow(type);
    m_snapshot.propagation = m_propagation.current();
}

void Site::startLandlord()
{
    m_started |= Part::Landlord;
    m_landlord.start(m_mode);
}

Task<> Site::load(Parts parts)
{
    start(parts, m_mode);
    const auto loaded = m_scope.pending<Ok>();
    const auto check = [this, parts, loaded] {
        if (!m_snapshot.isLoading(parts))
            loaded.finish(Ok());
    };
    const auto connection = connect(this, &Site::changed, this, check);
    check();
    static_cast<void>(co_await loaded);
    disconnect(connection);
}

Task<> Site::discoverNameRule()
{
    while (!m_scope.isClosed()) {
        const auto rule = co_await hnc::discoverNameRule(m_kube);
        if (rule) {
            m_snapshot.nameRule.succeed();
            m_snapshot.nameRule.value = *rule;
        } else {
            m_snapshot.nameRule.fail(rule.error());
        }
        note(Part::TenantRules);
        if (!rule.failedWith(Error::Kind::Unreachable) || m_mode == Mode::Once)
            break;
        static_cast<void>(co_await m_scope.sleep(probeRetry));
    }
}

Task<> Site::probeBos()
{
    while (!m_scope.isClosed()) {
        m_snapshot.bos = co_await m_bos->probe();
        note(Part::Bos);
        if (m_snapshot.bos.state != Availability::State::Failed || m_mode == Mode::Once)
            break;
        static_cast<void>(co_await m_scope.sleep(probeRetry));
    }
}

/// TAPMS writes HSM before the Tenant's status, so comparing a new status with an older answer of HSM's
/// would show drift where there is none.
Task<> Site::refreshHsmForTenants()
{
    m_hsmIsBehind = true;
    if (std::exchange(m_hsmIsCatchingUp, true))
        co_return;
    m_examiner->setHeldBack(true);
    while (std::exchange(m_hsmIsBehind, false) && !m_scope.isClosed()) {
        co_await m_hsmStore->refresh(false);
        m_snapshot.hsm = m_hsmStore->current();
        m_hsmIsBehind = m_hsmIsBehind || m_unpublished.testFlag(Part::Tenants);
        if (m_hsmIsBehind) {
            m_examiner->examineMeanwhile();
            static_cast<void>(co_await m_scope.sleep(500ms));
        } else if (m_publish.isActive() && !m_scope.isClosed()) {
            publish();
        }
    }
    m_hsmIsCatchingUp = false;
    m_examiner->setHeldBack(false);
}

void Site::note(Parts parts)
{
    m_unpublished |= parts;
    if (!m_publish.isActive())
        m_publish.start(isFollowed() ? int(m_rest.remainingTime()) : 0);
}

void Site::publish()
{
    QElapsedTimer clock;
    clock.start();
    m_publish.stop();
    const Parts parts = std::exchange(m_unpublished, {});
    if (parts.testFlag(Part::Namespaces)) {
        m_snapshot.namespaces = {m_namespaces.current(), {m_namespaces.current().value, m_hierarchies.current()}};
        m_snapshot.hierarchies = m_hierarchies.current();
    }
    if (parts.testFlag(Part::Tenants)) {
        if (isFollowed() && m_snapshot.tenants.hasValue() && m_snapshot.hsm.isLive())
            refreshHsmForTenants();
        m_snapshot.api = m_tapms.api();
        m_snapshot.setTenants(m_tapms.tenants());
    }
    m_snapshot.propagation = m_propagation.current();
    if (parts.testFlag(Part::Landlord))
        m_snapshot.landlord = m_landlord.current();
    m_snapshot.globalHooks = m_tapms.globalHooks();
    m_snapshot.grants = m_grants.current();
    m_snapshot.slurm = m_slurm.current();
    m_snapshot.queues = m_queues.current();
    if (m_hsmStore) {
        m_snapshot.hsm = m_hsmStore->current();
        m_snapshot.hardware = m_hsmStore->inventory();
    }
    m_runner.wake();
    const QPointer<Site> self(this);
    emit changed(parts);
    if (self)
        m_rest = QDeadlineTimer(std::max(shortestRest, restPerWork * std::chrono::milliseconds(clock.elapsed())));
}

const Problems &Site::problems() const
{
    return m_examiner->problems();
}

Task<Problems> Site::examineNow()
{
    return m_examiner->examineOnce();
}

Task<slurm::Survey> Site::survey(QString cluster)
{
    const slurm::Cluster known = m_snapshot.slurm->value(cluster);
    const slurm::Survey found = co_await slurm::survey(m_kube, known, m_releases);
    m_slurm.setRelease(cluster, slurm::Release::parse(found.release));
    co_return found;
}

Task<change::Plan> Site::plan(QList<Edit> edits, PlanOptions options)
{
    for (const Edit &edit : std::as_const(edits)) {
        if (yunikorn::isSettingTarget(edit.target)) {
            startQueues();
            co_await load(Part::Queues | Part::QueuePods);
        }
        if (landlord::isObjectsTarget(edit.target)) {
            startLandlord();
            co_await load(Part::Landlord);
        }
        // A file that cannot be read fails its step, which says why.
        if (change::isLocalFile(edit.target))
            static_cast<void>(m_files.open(edit.target.name));
        if (hnc::kindOf(edit.target) != hnc::TargetKind::Other) {
            startPropagation(hnc::typeOf(edit.target));
            co_await load(Part::Propagation);
        }
    }
    const Snapshot snapshot = m_snapshot;
    const auto analyse = [snapshot, edits, options] { return Result<Planner>(Planner(snapshot, edits, options)); };
    const auto planner = co_await m_scope.inBackground<Planner>(analyse);
    if (!planner)
        co_return change::Plan();

    std::map<QString, Task<slurm::Survey>> surveys;
    for (const QString &cluster : planner->clustersToSurvey())
        surveys.emplace(cluster, slurm::survey(m_kube, snapshot.slurm->value(cluster), m_releases));
    std::map<QString, Task<hnc::Contents>> listings;
    for (const QString &ns : planner->namespacesToList())
        listings.emplace(ns, hnc::listContents(m_kube, ns));
    const QStringList unknown = snapshot.hardware.hasValue() ? QStringList() : planner->nodesToConfigure();
    auto askedHardware = hardwareOf(m_hsm ? &*m_hsm : nullptr, unknown);
    auto askedHnc = hnc::survey(m_kube, snapshot.hncState(), planner->namespaceEdits());
    auto askedPrecedents = m_changes.precedentsOf(planner->edits());

    QMap<QString, hnc::Contents> contents;
    for (auto &listing : listings)
        contents.insert(listing.first, co_await listing.second);
    const auto planTenants = [planner, contents] { return Result<TenantPhases>(planner->planTenants(contents)); };
    const auto tenants = co_await m_scope.inBackground<TenantPhases>(planTenants);

    Findings findings;
    findings.hnc = co_await askedHnc;
    for (auto &survey : surveys)
        findings.slurm.insert(survey.first, co_await survey.second);
    findings.hardware = co_await askedHardware;
    const Changes::Precedents precedents = co_await askedPrecedents;
    if (!tenants)
        co_return change::Plan();

    const auto makePlan = [planner, tenants, findings] {
        return Result<change::Plan>(planner->plan(*tenants, findings));
    };
    auto plan = co_await m_scope.inBackground<change::Plan>(makePlan);
    if (!plan)
        co_return change::Plan();
    plan->problems += co_await m_rights->check(*plan, &m_runner);
    if (!std::ranges::all_of(edits, change::isLocalFile, &Edit::target))
        plan->problems += checkIdentity(snapshot);
    Changes::annotate(*plan, precedents);
    co_return *plan;
}

} // namespace tenure::site
