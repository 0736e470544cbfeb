#pragma once

#include "Changes.h"
#include "Connection.h"
#include "Planner.h"
#include "base/LatestWork.h"
#include "bos/Service.h"
#include "hnc/PropagationStore.h"
#include "slurm/ClusterStore.h"
#include "yunikorn/Store.h"

#include <QDeadlineTimer>

namespace tenure::site {

class OwnNamespaces;
class Rights;

class Examiner;

/// One connected system: its stores, the Snapshot they make, and the Runner that changes it.
///
/// Destroying it ends all its coroutines with a Cancelled error.
class Site : public QObject
{
    Q_OBJECT

public:
    using Mode = kube::Watcher::Mode;

    explicit Site(Connection connection);
    ~Site() override;

    /// Begins loading those parts that have not begun. Each loads on its own, but for two: Part::Hardware loads
    /// only in the call that begins Part::Nodes, and the global hooks only in the one that begins Part::Tenants.
    void start(Parts parts = allParts, Mode mode = Mode::Follow);
    /// Follows allParts, giving a head start to those that the user is waiting to see.
    void follow(Parts first);
    /// Starts Part::Landlord, or looks again for Flux and Gatekeeper.
    void startLandlord();
    /// Starts the parts, with Mode::Once unless the site is followed, and waits until each has a value or has failed.
    Task<> load(Parts parts);
    /// Begins loading Part::Propagation, with the sources of `type` even if HNC does not list it.
    void startPropagation(const QString &type = {});
    /// Asks again which types of object the cluster has.
    void rediscoverTypes() { m_propagation.discover(); }

    bool isFollowed() const { return m_mode == Mode::Follow; }
    const Connection &connection() const { return m_connection; }
    const Snapshot &snapshot() const { return m_snapshot; }
    /// When HSM last answered.
    QDateTime hsmAskedAt() const { return m_hsmStore ? m_hsmStore->askedAt() : QDateTime(); }

    /// Asks what a plan for these edits must know, and makes it. Changes nothing.
    Task<change::Plan> plan(QList<Edit> edits, PlanOptions options = {});
    Rights &rights() { return *m_rights; }
    /// Asks a Slurm cluster's controller, and keeps its release in the snapshot.
    Task<slurm::Survey> survey(QString cluster);
    change::Runner &runner() { return m_runner; }
    /// Open a local file here before reading it from the Draft. The Snapshot has it at once.
    change::LocalFileStore &files() { return m_files; }
    /// Begins loading YuniKorn's settings and pods, unless that has begun.
    void startQueues() { start(Part::Queues | Part::QueuePods, m_mode); }
    yunikorn::Store &queues() { return m_queues; }
    Changes &changes() { return m_changes; }

    /// What is wrong with the site as it stands. Kept current with Mode::Follow.
    const Problems &problems() const;

    /// The same, asked for once, with all that no store follows.
    Task<Problems> examineNow();

    /// For reading what no store follows. Writes belong in a plan.
    kube::Client &kube() { return m_kube; }
    Scope &scope() { return m_scope; }

signals:
    /// The first change is told at once, and those that follow it closely are told together.
    void changed(tenure::site::Parts parts);
    void problemsChanged();

private:
    void connectGateway();
    void registerSteps();
    Task<> discoverNameRule();
    Task<> probeBos();
    Task<> refreshHsmForTenants();
    void note(Parts parts);
    void publish();

    Scope m_scope;
    Connection m_connection;
    kube::Client m_kube;
    std::unique_ptr<Rights> m_rights;
    std::unique_ptr<OwnNamespaces> m_ownNamespaces;
    change::Runner m_runner;
    Changes m_changes;

    kube::Store<hnc::Namespace> m_namespaces;
    kube::Store<hnc::Hierarchy> m_hierarchies;
    hnc::PropagationStore m_propagation{m_kube};
    tapms::Store m_tapms;
    kube::Store<Binding> m_grants;
    slurm::ClusterStore m_slurm;
    slurm::KnownReleases m_releases;
    yunikorn::Store m_queues{m_kube};
    change::LocalFileStore m_files;
    landlord::ClusterStore m_landlord{m_kube};
    // These three are there if a gateway is.
    std::optional<hsm::Client> m_hsm;
    std::optional<hsm::Store> m_hsmStore;
    std::optional<bos::Service> m_bos;

    Snapshot m_snapshot;
    Mode m_mode = Mode::Once;
    Parts m_started;
    Parts m_unpublished;
    QTimer m_publish;
    QDeadlineTimer m_rest{0};   ///< Nothing more is published until it expires.
    bool m_hsmIsBehind = false; ///< Tenants have changed since HSM was last asked.
    bool m_hsmIsCatchingUp = false;
    std::unique_ptr<Examiner> m_examiner;
};

} // namespace tenure::site
