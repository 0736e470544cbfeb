#pragma once

#include "TenantChange.h"
#include "change/Plan.h"
#include "hnc/Contents.h"
#include "tapms/Steps.h"

namespace tenure::site {

/// Makes the steps that take one tenant to its wanted state and see the result, including whatever
/// TAPMS would leave undone.
class TenantSteps
{
public:
    /// `claims` are as they will be. All arguments outlive this.
    TenantSteps(const Snapshot &snapshot, const Claims &claims, const QMap<QString, hnc::Contents> &contents,
                const TenantChange &change)
        : m_snapshot(snapshot), m_claims(claims), m_contents(contents), m_change(change)
    {
    }

    /// The whole change. With `afterRelease`, release() has come before.
    QList<change::Step> whole(bool afterRelease = false) const;
    /// Only gives up the lost nodes, so that two tenants can swap.
    QList<change::Step> release() const;
    /// The write that whole() or release() begins with.
    tapms::Write firstWrite(bool releaseOnly) const;

private:
    QList<change::Step> deletion() const;
    change::Step writeStep(const tapms::Write &write) const;
    QList<change::Step> clearBelow(const QString &ns, const NameSet &leftToTapms) const;
    change::Step namespaceDeletion(const QString &ns) const;
    QList<change::Step> groupSteps() const;

    const Snapshot &m_snapshot;
    const Claims &m_claims;
    const QMap<QString, hnc::Contents> &m_contents;
    const TenantChange &m_change;
};

} // namespace tenure::site
