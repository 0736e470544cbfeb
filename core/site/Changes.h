#pragma once

#include "Connection.h"
#include "journal/Journal.h"
#include "journal/Marker.h"
#include "kube/Store.h"

namespace tenure::site {

/// A change that has begun and not ended, known from the journal, from its marker on the cluster, or both.
struct OpenChange {
    /// Who, since when, at which step, and whether it still runs.
    QString description() const;
    bool operator==(const OpenChange &) const = default;

    journal::Marker marker; ///< Without a resourceVersion if the cluster has none.
    qint64 id = 0;          ///< In this user's journal; 0 for a colleague's.
    bool isRunning = false;
};

/// The site's changes, past and unfinished. As the Runner's Keeper it journals each run and marks it on
/// the cluster, so that two never run one change, and no two changes one object, at once.
///
/// It knows a plan by its edits: one that holds an unfinished change's edits continues it, and one made
/// from a change's edits reversed undoes it. Its Scope must close before it is destroyed.
class Changes : public QObject, public change::Keeper
{
    Q_OBJECT

public:
    Changes(const Connection &connection, kube::Client &client, change::Runner &runner);

    /// Keeps open() current, and tells of what other processes journal.
    void follow();
    /// The journal, opened on first use.
    Result<std::shared_ptr<journal::Journal>> journal();

    /// Newest first. A change whose process died is Unfinished.
    Result<QList<journal::Entry>> history();
    Result<journal::Record> record(qint64 id);

    /// As last seen by follow(), without the run under way here.
    const QList<OpenChange> &open() const { return m_open; }
    /// Asks afresh.
    Task<Result<QList<OpenChange>>> listOpen();

    /// What the journal and the markers know that bears on a plan.
    struct Precedents {
        QList<Edit> edits; ///< The plan's, as they would be stored; left out if there is no precedent.
        QList<OpenChange> open;
        std::optional<journal::Record> undone; ///< The change that they reverse.
    };
    Task<Precedents> precedentsOf(QList<Edit> edits);
    static void annotate(change::Plan &plan, const Precedents &precedents);

signals:
    /// The history or the open changes.
    void changed();

private:
    Task<Status> begin(change::Run &run) override;
    Status record(const change::Run &run, int index) override;
    Task<> end(change::Run run) override;

    QList<OpenChange> combine(const QList<journal::Entry> &entries, const QList<journal::Marker> &markers);
    void refresh();

    Connection m_connection;
    kube::Client &m_client;
    std::shared_ptr<journal::Journal> m_journal;
    kube::Store<journal::Marker> m_markers;
    journal::MarkerLease m_lease;
    QList<OpenChange> m_open;
    QTimer m_poll;
    qint64 m_journalVersion = 0;
    bool m_isRefreshing = false;
    bool m_isBehind = false; ///< A refresh was asked for during another.

    // Of the run under way.
    qint64 m_id = 0;
    QString m_run;
    std::unique_ptr<QLockFile> m_lock;
};

/// What is wrong about changes that have stopped half-way.
Problems problemsOf(const QList<OpenChange> &open);

} // namespace tenure::site
