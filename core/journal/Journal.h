#pragma once

#include "Record.h"

#include <QLockFile>

namespace tenure::journal {

/// The user's record of changes and saved drafts on one site, in a SQLite file that any number of
/// processes share. It stores what it is given: callers remove secrets first.
class Journal
{
public:
    static constexpr int formatVersion = 1;

    /// Under XDG_DATA_HOME.
    static QString defaultFolder();
    /// Creates the folder and file, for this user alone, if need be. Refuses a newer format.
    static Result<std::shared_ptr<Journal>> open(const QString &folder, const QString &site);

    /// Use open().
    Journal(QString folder, QString site);
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    /// Gives the new change's id.
    Result<qint64> add(const Record &record);
    /// Stores a step's progress, with the run's memory.
    Status putStep(qint64 change, int position, const change::Progress &progress, const QJsonObject &memory);
    Status setState(qint64 change, Entry::State state, const QString &error = {}, bool isResumable = false);

    /// Newest first.
    Result<QList<Entry>> entries() const;
    Result<Record> record(qint64 id) const;
    /// Whether any change edited exactly these targets. Much quicker than findByEdits().
    bool knowsTargets(const QList<Edit> &edits) const;
    /// The newest change that was made from exactly these edits; 0 if there is none.
    qint64 findByEdits(const QList<Edit> &edits) const;
    /// Changes whenever another process has written.
    qint64 foreignVersion() const;

    /// No edits remove the draft.
    Status saveDraft(const QString &owner, const QList<Edit> &edits);
    /// By owner.
    Result<QMap<QString, QList<Edit>>> drafts() const;

    /// Takes a lock that ends with this process; null if a living one holds it.
    std::unique_ptr<QLockFile> lock(const QString &name) const;

private:
    Status prepare();
    /// The rows that a statement gives.
    Result<QList<QVariantList>> run(const QString &statement, const QVariantList &values = {}) const;
    Status inTransaction(const std::function<Status()> &work);

    QString m_folder;
    QString m_site;
    QString m_connection;
};

} // namespace tenure::journal
