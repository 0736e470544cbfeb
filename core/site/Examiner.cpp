#include "Examiner.h"

#include "Doctor.h"
#include "Site.h"
#include "SlurmFindings.h"
#include "base/Assign.h"
#include "hnc/StaleCopies.h"

namespace tenure::site {
namespace {

using namespace std::chrono_literals;

constexpr auto probeInterval = 60s;
constexpr auto probeDelay = 3s;

} // namespace

Examiner::Examiner(Site &site, slurm::KnownReleases &releases)
    : m_site(site), m_releases(releases),
      m_examination(
          [this]() -> std::function<Problems()> {
              m_beganHeldBack = m_isHeldBack;
              return [snapshot = m_site.snapshot(), known = problemsOf(m_site.changes().open()) + m_probed,
                      isChanging = isChangeUnderWay()] {
                  // Half-way through a change, Slurm is meant to differ.
                  return known + examine(snapshot) + (isChanging ? Problems() : examineSlurm(snapshot));
              };
          },
          std::bind_front(&Examiner::take, this), 100ms)
{
    m_probeTimer.callOnTimeout(this, [this] { probeAgain(); });
}

void Examiner::follow()
{
    if (m_probeTimer.isActive())
        return;
    m_probeTimer.start(probeDelay);
    const auto probeSoon = [this] {
        if (m_probeTimer.remainingTimeAsDuration() > probeDelay)
            m_probeTimer.start(probeDelay);
    };
    connect(&m_site, &Site::changed, this, [this, probeSoon](Parts parts) {
        reexamine();
        if (parts.testAnyFlags(Part::Slurm | Part::Propagation))
            probeSoon();
    });
    connect(&m_site.runner(), &change::Runner::finished, this, &Examiner::reexamine);
    connect(&m_site.changes(), &Changes::changed, this, [this, probeSoon] {
        reexamine();
        probeSoon();
    });
}

void Examiner::setHeldBack(bool heldBack)
{
    m_isHeldBack = heldBack;
    reexamine();
}

void Examiner::reexamine()
{
    if (!m_isHeldBack)
        m_examination.request();
}

void Examiner::take(Problems problems)
{
    const QSet<QString> earlier = std::exchange(m_found, {});
    for (const Problem &problem : std::as_const(problems))
        m_found.insert(problem.message);
    problems.removeIf([&](const Problem &problem) {
        return isPassing(problem) || ((m_isHeldBack || m_beganHeldBack) && !earlier.contains(problem.message));
    });
    if (assignIfDifferent(m_problems, problems))
        emit changed();
}

bool Examiner::isChangeUnderWay() const
{
    return m_site.runner().isBusy() || std::ranges::any_of(m_site.changes().open(), &OpenChange::isRunning);
}

/// What newly seems wrong with an object that the running plan edits is for its later steps to see to.
bool Examiner::isPassing(const Problem &problem) const
{
    const change::Runner &runner = m_site.runner();
    return runner.isBusy() &&
           std::ranges::count(runner.current().plan.edits, problem.place.target, &Edit::target) > 0 &&
           !m_problems.contains(problem);
}

Task<Problems> Examiner::probe()
{
    std::vector<Task<Problems>> asked;
    for (const slurm::Cluster &cluster : m_site.snapshot().slurm.value)
        asked.push_back(probeController(m_site.kube(), cluster, m_releases));
    asked.push_back(hnc::findStaleCopies(m_site.kube()));
    Problems problems;
    for (Task<Problems> &answer : asked)
        problems += co_await answer;
    co_return problems;
}

Task<> Examiner::probeAgain()
{
    m_probeTimer.start(probeInterval);
    // These wait until the window has its first rows.
    m_site.start(Part::Queues);
    m_site.startPropagation();
    const bool isOutOfReach = m_site.snapshot().slurm.state == Availability::State::Stale;
    if (isChangeUnderWay() || isOutOfReach || std::exchange(m_isProbing, true))
        co_return;
    const Problems found = co_await probe();
    m_isProbing = false;
    if (!isChangeUnderWay())
        m_probed = found;
    // Also because a tenant counts as stuck only as time passes.
    reexamine();
}

Task<Problems> Examiner::examineOnce()
{
    Task<Problems> probing = probe();
    co_await m_site.load(Part::Queues);
    m_site.startPropagation();
    co_await m_site.load(Part::Propagation);
    const auto open = co_await m_site.changes().listOpen();
    const Problems probed = co_await probing;
    const Snapshot &snapshot = m_site.snapshot();
    co_return problemsOf(open ? *open : QList<OpenChange>()) + probed + examine(snapshot) + examineSlurm(snapshot);
}

} // namespace tenure::site
