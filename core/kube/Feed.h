#pragma once

#include "Watcher.h"

namespace tenure::kube {

/// One stream of a Watcher's: lists a collection page by page, watches from there, resumes after a break,
/// and lists again when the server has forgotten the version.
class Feed : public QObject
{
    Q_OBJECT

public:
    using Update = Watcher::Update;
    using Read = Watcher::Read;
    /// Called when objects or the availability may have changed. With `complete`, all other objects are gone.
    using Deliver = std::function<void(std::vector<Update> &updates, bool complete)>;

    Feed(Client &client, Resource resource, Read read, Watcher::Mode mode, Deliver deliver, QObject *parent);
    ~Feed() override;

    void list();
    /// Delivers nothing more, and deletes itself. Safe during a delivery.
    void retire();

    const Resource &resource() const { return m_resource; }
    const Availability &availability() const { return m_availability; }

private:
    struct Batch;

    bool polls() const;
    void listPage(const QString &next);
    void takePage(Batch &page);
    void watch();
    void openWatch();
    void readEvents();
    void endWatch();
    void accept(Batch &batch, bool complete);
    void refused(const net::Response &response);
    void retry(const Error &error);
    void drop();

    Client &m_client;
    Resource m_resource;
    Read m_read;
    bool m_follows;
    bool m_trustsCache;
    Deliver m_deliver;
    Availability m_availability;
    QString m_version; ///< Where a watch resumes; empty if a list must come first.
    std::vector<Update> m_pages;
    QPointer<QNetworkReply> m_reply;
    QByteArray m_unread;
    bool m_parsing = false;
    int m_attempt = 0; ///< Numbers the requests, so that work for a dropped one is discarded.
    int m_failures = 0;
    int m_doubts = 0; ///< How many more refusals to put down to a restart of the server.
    QTimer m_retry;
};

} // namespace tenure::kube
