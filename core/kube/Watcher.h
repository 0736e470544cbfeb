#pragma once

#include "Client.h"
#include "base/Loaded.h"

#include <QPointer>
#include <QTimer>

#include <any>

namespace tenure::kube {

/// Keeps up with one collection: lists it, watches from there, resumes after a break, and lists again
/// when the server has forgotten the version. Store gives the objects their type.
///
/// Changes arrive in order, but intermediate states may be skipped. Parsing runs on pool threads.
class Watcher : public QObject
{
    Q_OBJECT

public:
    /// Once lists and stops, for a program that will not live to see a change.
    enum class Mode { Follow, Once };

    ~Watcher() override;

    void start(const Resource &resource, Mode mode = Mode::Follow);
    /// For a collection that cannot even be named, as when its API group is missing.
    void fail(const Error &error);

signals:
    /// The objects or the availability changed. `keys` names the objects added, changed or removed.
    void changed(const QStringList &keys);

protected:
    struct Update {
        QString key;
        std::any value; ///< Empty when the object is gone or is of no interest.
    };
    using Read = std::function<std::any(JsonView)>;

    Watcher(Client &client, Read read);

    /// With `complete`, objects that are not among the updates are gone. Returns the keys that changed.
    virtual QStringList apply(std::vector<Update> &updates, bool complete) = 0;
    virtual Availability &availability() = 0;

private:
    struct Batch;

    void list();
    void watch();
    QNetworkReply *open(const net::Request &request);
    void readEvents();
    void accept(Batch &batch, bool complete);
    void retry(const Error &error);
    void drop();

    Client &m_client;
    Read m_read;
    std::optional<Resource> m_resource;
    Mode m_mode = Mode::Follow;
    QString m_version; ///< Where a watch resumes; empty if a list must come first.
    QPointer<QNetworkReply> m_reply;
    QByteArray m_unread;
    bool m_parsing = false;
    int m_attempt = 0; ///< Numbers the requests, so that work for a dropped one is discarded.
    int m_failures = 0;
    QTimer m_retry;
};

} // namespace tenure::kube
