#pragma once

#include "Record.h"
#include "kube/Client.h"

#include <QTimer>

namespace tenure::journal {

/// An unfinished change as the cluster shows it to everyone: a Lease, which fires no tenant hook.
struct Marker {
    static kube::Resource resource();
    static Marker read(JsonView object);

    QString name() const { return "tenure-" + run; }
    QJsonObject object() const;
    /// Whether its holder has been heard from lately.
    bool isHeld() const;
    bool operator==(const Marker &) const = default;

    QString run;
    QString marks;  ///< Run::id.
    QString holder; ///< The process that runs it; empty once that has stopped.
    QString who;
    QString summary;
    QString step;
    QDateTime since;
    QDateTime renewed;
    bool isResumable = true;
    QList<Edit> edits; ///< Without their values if those are too large for a Lease.
    bool hasValues = true;
    QString resourceVersion;
};

/// Holds the Marker of the run under way, and renews it. Its Scope must close before it is destroyed.
class MarkerLease : public QObject
{
    Q_OBJECT

public:
    explicit MarkerLease(kube::Client &client);

    /// Creates the marker or, if it has a resourceVersion, takes that one over. Of two who try, one fails.
    /// Where Leases are forbidden or have no namespace, it succeeds and holds nothing.
    Task<Status> acquire(Marker marker);
    bool isHeld() const { return !m_uid.isEmpty(); }
    void setStep(const QString &step) { m_marker.step = step; }
    /// Leaves the marker for anyone to take over.
    Task<> leave(bool isResumable);
    Task<> remove();

signals:
    /// Someone has taken the change over, as they may once renewals have failed for a while.
    void lost();

private:
    Task<> renew();
    Task<Status> put();
    Task<bool> settle();

    kube::Client &m_client;
    Marker m_marker;
    QString m_holder; ///< Ours, also once the marker has been left.
    QString m_uid;    ///< Empty while nothing is held.
    QTimer m_renewal;
    bool m_isRenewing = false;
};

} // namespace tenure::journal
