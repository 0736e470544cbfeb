#include "Simulation.h"

#include "Ledger.h"
#include "Placer.h"
#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

class Scheduler
{
public:
    Scheduler(const Partition &partition, const Settings &settings, const Workload &workload)
        : m_pods(workload.pods), m_intake(settings, workload.namespaces), m_hierarchy(partition, settings.release),
          m_placer(partition, m_hierarchy)
    {
    }

    Simulation run()
    {
        Simulation simulation;
        std::vector<const Accepted *> applications;
        simulation.verdicts.reserve(m_pods.size());
        for (const Pod &pod : m_pods) {
            simulation.verdicts.append({pod.name, pod.ns});
            applications.push_back(receive(pod, simulation.verdicts.last()));
        }
        const auto forEachWaiting = [&](const auto &visit) {
            for (qsizetype i = 0; i < m_pods.size(); ++i) {
                if (simulation.verdicts.at(i).outcome == Verdict::Outcome::Pending)
                    visit(m_pods.at(i), *applications[size_t(i)], simulation.verdicts[i]);
            }
        };
        forEachWaiting([this](const Pod &pod, const Accepted &application, Verdict &verdict) {
            if (pod.hasNode)
                start(pod, application, verdict);
        });
        forEachWaiting([this](const Pod &pod, const Accepted &application, Verdict &verdict) {
            if (!pod.isAdmitted && fits(pod, application))
                start(pod, application, verdict);
        });
        // Only now is it known who uses up each limit: a later pod may have got in first.
        forEachWaiting([&](const Pod &pod, const Accepted &application, Verdict &verdict) {
            explainWait(pod, application, verdict);
            for (const LoadedQueue *queue = application.placement.queue; queue; queue = queue->parent)
                ++simulation.use[queue->path].pendingPods;
        });
        for (const auto &[key, ledger] : m_ledgers) {
            if (const Bound &bound = ledger.bound(); bound.kind == Bound::Kind::Queue) {
                QueueUse &use = simulation.use[bound.queue->path];
                use = {ledger.used(),           ledger.applications(),
                       use.pendingPods,         !bound.queue->configured,
                       bound.queue->guaranteed, bound.max,
                       bound.maxApplications};
            }
        }
        return simulation;
    }

private:
    struct Accepted {
        QString id;
        QString firstPod;
        Identity who;
        Placement placement;
        std::vector<Ledger *> ledgers; ///< From the leaf up.
    };

    /// Null for a pod that another scheduler has.
    const Accepted *receive(const Pod &pod, Verdict &verdict)
    {
        const std::optional<Application> application = m_intake.receive(pod);
        if (!application) {
            verdict.outcome = Verdict::Outcome::Bypassed;
            verdict.why = {Tr::tr("The pod does not name the scheduler yunikorn, and the admission controller does not "
                                  "hand it over, so YuniKorn never sees it.")};
            return nullptr;
        }
        const auto [entry, isNew] = m_applications.try_emplace(application->id);
        Accepted &accepted = entry->second;
        if (isNew) {
            accept(*application, pod, accepted);
        } else {
            verdict.why = {
                Tr::tr("It joins the application %1, whose first pod, %2, settled the queue and the user (%3).")
                    .arg(accepted.id, accepted.firstPod, accepted.who.user)};
        }
        verdict.why += accepted.placement.why;
        verdict.user = accepted.who.user;
        verdict.application = accepted.id;
        if (accepted.placement.queue) {
            verdict.queue = accepted.placement.queue->path;
            verdict.outcome = Verdict::Outcome::Pending;
        } else if (pod.hasNode) {
            verdict.outcome = Verdict::Outcome::Running;
            verdict.why.append(Tr::tr("It runs all the same, because it was placed under earlier rules."));
        }
        return &accepted;
    }

    void accept(Application application, const Pod &pod, Accepted &accepted)
    {
        Identity &who = application.who;
        const bool isValid = who.groups.isEmpty() || isUserName(who.user, m_hierarchy.release());
        // The scheduler remembers a user's groups for five minutes, which covers pods submitted together.
        if (who.groups.isEmpty())
            who.groups = m_knownGroups.value(who.user, {who.user});
        else if (isValid && !pod.isAdmitted)
            m_knownGroups.insert(who.user, who.groups);
        accepted = {application.id, pod.name, who};
        if (!isValid) {
            accepted.placement.why = {Tr::tr("YuniKorn rejects the user name “%1”.").arg(who.user)};
            return;
        }
        if (const LoadedQueue *kept = m_hierarchy.find(pod.placedIn); kept && kept->isLeaf)
            accepted.placement = {kept, {Tr::tr("The application is already in %1.").arg(kept->path)}};
        else
            accepted.placement = m_placer.place(application);
        if (!accepted.placement.queue)
            return;
        for (const Bound &bound : boundsOf(*accepted.placement.queue, who, m_hierarchy.release())) {
            const auto [entry, isNew] = m_ledgers.try_emplace({bound.queue, bound.kind, bound.name}, bound);
            if (!isNew && !bound.queue->configured)
                entry->second = Ledger(bound);
            accepted.ledgers.push_back(&entry->second);
        }
    }

    /// Gives each ledger that holds the pod back, with a type, or with none for the count of applications.
    void forEachObstacle(const Pod &pod, const Accepted &application, const auto &visit) const
    {
        bool hasRoomBelow = false;
        for (Ledger *ledger : application.ledgers) {
            const Bound &bound = ledger->bound();
            const bool isUsers = bound.kind == Bound::Kind::User;
            // Before 1.5, room under a user's limit further down hides the resources of *.
            const bool isHidden = isUsers && bound.isWildcard && hasRoomBelow;
            for (const QString &type : isHidden ? QStringList() : ledger->lacks(pod.request))
                visit(*ledger, type);
            if (ledger->lacksRoomFor(application.id))
                visit(*ledger, QString());
            if (isUsers && !m_hierarchy.release().hasMatureLimits())
                hasRoomBelow = hasRoomBelow || !isFilled(bound.max, ledger->used());
        }
    }

    static bool isFilled(const Resources &max, const Resources &used)
    {
        return std::all_of(max.keyBegin(), max.keyEnd(),
                           [&](const QString &type) { return used.value(type) >= max[type]; });
    }

    bool fits(const Pod &pod, const Accepted &application) const
    {
        bool isHeld = false;
        forEachObstacle(pod, application, [&isHeld](Ledger &, const QString &) { isHeld = true; });
        return !isHeld;
    }

    /// Before 1.5, a pod that fills a user's limit exactly is charged to no limit from there on.
    bool goesUncounted(const Ledger &ledger, const Resources &request) const
    {
        const Bound &bound = ledger.bound();
        if (m_hierarchy.release().hasMatureLimits() || bound.kind != Bound::Kind::User || bound.max.isEmpty() ||
            bound.limit->max.values.isEmpty() || (!bound.isWildcard && bound.limit->maxApplications.value == 0))
            return false;
        Resources after = ledger.used();
        add(after, request);
        return isFilled(bound.max, after) && after != bound.max;
    }

    void start(const Pod &pod, const Accepted &application, Verdict &verdict) const
    {
        const auto uncounted = std::ranges::find_if(
            application.ledgers, [&](const Ledger *ledger) { return goesUncounted(*ledger, pod.request); });
        for (auto it = application.ledgers.begin(); it != application.ledgers.end(); ++it) {
            const Bound::Kind kind = (*it)->bound().kind;
            if (kind == Bound::Kind::Queue ||
                (kind == Bound::Kind::User ? it < uncounted : uncounted == application.ledgers.end()))
                (*it)->charge(application.id, kind == Bound::Kind::User ? application.id : application.who.user,
                              pod.request);
        }
        verdict.outcome = Verdict::Outcome::Running;
        verdict.why.append(pod.hasNode ? m_runsOnNode : m_fitsAll);
    }

    void explainWait(const Pod &pod, const Accepted &application, Verdict &verdict) const
    {
        forEachObstacle(pod, application, [&](Ledger &ledger, const QString &type) {
            verdict.why.append(type.isEmpty() ? ledger.explainCount()
                                              : ledger.explainLack(type, pod.request.value(type)));
            const QString reason = (ledger.bound().kind == Bound::Kind::Queue ? "queue-" : "user-or-group-") +
                                   QString(type.isEmpty() ? "applications" : "resources");
            if (!verdict.reasons.contains(reason))
                verdict.reasons.append(reason);
        });
        if (verdict.reasons.isEmpty())
            verdict.why.append(Tr::tr("No limit holds it back, so it is waiting for a node, or for the scheduler."));
    }

    const QList<Pod> &m_pods;
    Intake m_intake;
    Hierarchy m_hierarchy;
    Placer m_placer;
    std::unordered_map<QString, Accepted> m_applications;
    QHash<QString, QStringList> m_knownGroups;
    std::map<std::tuple<const LoadedQueue *, Bound::Kind, QString>, Ledger> m_ledgers;
    const QString m_runsOnNode =
        Tr::tr("It has a node, and counts against the limits of that queue and those above it.");
    const QString m_fitsAll = Tr::tr("It fits every limit from that queue up to root.");
};

} // namespace

QString Verdict::outcomeName() const
{
    static const QStringList names{"running", "pending", "rejected", "bypassed"};
    return names.at(qsizetype(outcome));
}

QString Verdict::headline() const
{
    if (outcome == Outcome::Running)
        return queue.isEmpty() ? Tr::tr("Running") : Tr::tr("Running in %1").arg(queue);
    if (outcome == Outcome::Pending)
        return Tr::tr("Pending in %1").arg(queue);
    return outcome == Outcome::Rejected ? Tr::tr("Rejected") : Tr::tr("Not scheduled by YuniKorn");
}

Simulation simulate(const Config &config, const Settings &settings, const Workload &workload)
{
    if (const Partition *partition = config.defaultPartition())
        return Scheduler(*partition, settings, workload).run();
    Simulation simulation;
    const QStringList why{Tr::tr("There is no partition named default, which is where all pods go.")};
    for (const Pod &pod : workload.pods)
        simulation.verdicts.append({.name = pod.name, .ns = pod.ns, .why = why});
    return simulation;
}

QString simulationCaveat()
{
    return Tr::tr(
        "Node capacity and preemption are not modelled: a pod that fits its limits may still wait for a node.");
}

} // namespace tenure::yunikorn
