#pragma once

#include "base/LatestWork.h"
#include "base/Problem.h"
#include "slurm/Survey.h"

namespace tenure::site {

class Site;

/// Keeps a site's problems current: those that its Snapshot shows, unfinished changes, and those that
/// take asking, which it does once a minute and after a change. The site's Scope closes first.
class Examiner : public QObject
{
    Q_OBJECT

public:
    Examiner(Site &site, slurm::KnownReleases &releases);

    void follow();
    /// While systems are known to be out of date with each other, findings are held back.
    void setHeldBack(bool heldBack);
    /// For a site that is never at rest. What two of these calls in a row find is no longer held back.
    void examineMeanwhile() { m_examination.request(); }
    const Problems &problems() const { return m_problems; }

    /// Everything, asked for afresh.
    Task<Problems> examineOnce();

signals:
    void changed();

private:
    void reexamine();
    void take(Problems problems);
    bool isChangeUnderWay() const;
    bool isPassing(const Problem &problem) const;
    Task<Problems> probe();
    Task<> probeAgain();

    Site &m_site;
    slurm::KnownReleases &m_releases;
    Problems m_problems;
    QSet<QString> m_found; ///< The messages of the last examination, shown or not.
    Problems m_probed;
    QTimer m_probeTimer;
    bool m_isProbing = false;
    bool m_isHeldBack = false;
    bool m_beganHeldBack = false;
    LatestWork<Problems> m_examination;
};

} // namespace tenure::site
