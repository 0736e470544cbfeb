#pragma once

#include "Runner.h"

#include <QFileSystemWatcher>
#include <QTimer>

/// Files on this machine as targets of edits. The value of one is its text, or null while it is not there.
namespace tenure::change {

/// The target for a file that `system` ("landlord", "queues") reads. Its kind begins with that word, and its
/// name is the absolute path.
Target localFileTarget(const QString &system, const QString &path);
bool isLocalFile(const Target &target);

/// A step that saves an edit of a local file atomically, for the planner of the file's system. What has changed
/// on disk by then is merged in; a clash is a conflict. A byte order mark, permissions and links stay.
Step saveFileStep(const Edit &edit);
void registerFileStep(Runner &runner);

/// What is on disk, by absolute path.
using LocalFiles = QMap<QString, QJsonValue>;

/// Follows the files that have been opened.
class LocalFileStore : public QObject
{
    Q_OBJECT

public:
    LocalFileStore();

    /// Reads the file afresh, and follows it from then on. One that is missing is null; one that cannot be read
    /// keeps its last value.
    Status open(const QString &path);
    /// Reads all of them afresh.
    void refresh();
    const LocalFiles &current() const { return m_files; }

signals:
    void changed();

private:
    LocalFiles m_files;
    std::optional<QFileSystemWatcher> m_watcher;
    QTimer m_settle;
};

} // namespace tenure::change
