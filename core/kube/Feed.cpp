#include "Feed.h"

#include "base/JsonItems.h"
#include "base/Tr.h"
#include "net/Transport.h"

#include <QNetworkReply>
#include <QRandomGenerator>

namespace tenure::kube {
namespace {

using namespace std::chrono_literals;

// Over HTTP/1.1 a watch has a connection of its own, whose death shows only when it overstays its time.
constexpr auto watchDuration = 30s;
constexpr auto watchGrace = 10s;
constexpr auto pollInterval = 4s;
constexpr int doubtsAfterBreak = 5;

bool isSuccess(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() == 200;
}

} // namespace

struct Feed::Batch {
    using Page = JsonFold<std::vector<Update>>;

    static Update updateOf(JsonView object, const Read &read) { return {Meta::read(object).key(), read(object)}; }

    static Batch ofPage(Page &page, const Read &read, bool isOneObject)
    {
        const auto rest = page.rest();
        if (!rest || !rest->root()["metadata"].exists())
            return unreadable(rest ? QString() : rest.error().summary);
        const JsonView metadata = rest->root()["metadata"];
        return {isOneObject ? std::vector{updateOf(rest->root(), read)} : page.take(),
                metadata["resourceVersion"].text(), metadata["continue"].text()};
    }

    static Batch ofEvents(const QByteArray &lines, const Read &read)
    {
        Batch batch;
        for (const QByteArray &line : lines.split('\n')) {
            if (line.trimmed().isEmpty())
                continue;
            const auto event = JsonText::parse(line);
            if (!event)
                return unreadable();
            const std::string_view type = event->root()["type"].bytes();
            const JsonView object = event->root()["object"];
            if (type == "ERROR") {
                batch.failure = {int(object["code"].integer()), object.serialized()};
                break;
            }
            const Meta meta = Meta::read(object);
            if (meta.resourceVersion.isEmpty())
                return unreadable();
            batch.version = meta.resourceVersion;
            if (type != "BOOKMARK")
                batch.updates.push_back({meta.key(), type == "DELETED" ? std::any() : read(object)});
        }
        return batch;
    }

    static Batch unreadable(const QString &cause = {})
    {
        Batch batch;
        const QString message = Tr::tr("its answer is not what Kubernetes sends. %1").arg(cause);
        batch.failure = {502, compactJson({{"message", message}})};
        return batch;
    }

    std::vector<Update> updates;
    QString version;
    QString next; ///< Names the following page of a list.
    std::optional<net::Response> failure;
};

Feed::Feed(Client &client, Resource resource, Read read, Watcher::Mode mode, Deliver deliver, QObject *parent)
    : QObject(parent), m_client(client), m_resource(std::move(resource)), m_read(std::move(read)),
      m_follows(mode == Watcher::Mode::Follow), m_trustsCache(mode != Watcher::Mode::Once),
      m_deliver(std::move(deliver))
{
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, [this] { m_version.isEmpty() ? list() : watch(); });
}

Feed::~Feed()
{
    drop();
}

void Feed::retire()
{
    drop();
    deleteLater();
}

void Feed::drop()
{
    ++m_attempt;
    m_retry.stop();
    m_unread.clear();
    m_pages.clear();
    m_parsing = false;
    if (QNetworkReply *reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
    }
}

/// A role inside a namespace can allow getting that Namespace, but never listing or watching it.
bool Feed::polls() const
{
    return m_resource.plural() == u"namespaces" && !m_resource.onlyName().isEmpty();
}

void Feed::list()
{
    drop();
    listPage({});
}

void Feed::listPage(const QString &next)
{
    // The server's cache answers up to three times as fast as etcd. The watch brings what the cache lacked.
    const bool fromCache = m_trustsCache && m_availability.isLoading();
    net::Request request = polls() ? net::Request("GET", m_resource.path(m_resource.onlyName()))
                                   : pageRequest(m_resource, next, fromCache);
    const auto items = std::make_shared<Batch::Page>(
        "items", [read = m_read](JsonView object, auto &updates) { updates.push_back(Batch::updateOf(object, read)); });
    request.items = items;
    QCoro::connect(m_client.send(request), this, [this, items, attempt = m_attempt](const Result<QByteArray> &sent) {
        if (attempt != m_attempt)
            return;
        if (!sent) {
            retry(sent.error());
            return;
        }
        Batch page = Batch::ofPage(*items, m_read, polls());
        takePage(page);
    });
}

void Feed::takePage(Batch &page)
{
    std::ranges::move(page.updates, std::back_inserter(m_pages));
    if (!page.next.isEmpty()) {
        listPage(page.next);
        return;
    }
    page.updates = std::exchange(m_pages, {});
    const int attempt = m_attempt;
    accept(page, true);
    if (attempt != m_attempt || !m_follows)
        return;
    if (polls()) {
        m_version.clear();
        m_retry.start(pollInterval);
    } else {
        watch();
    }
}

void Feed::watch()
{
    drop();
    QCoro::connect(m_client.http().ready(), this, [this, attempt = m_attempt](const Status &signedIn) {
        if (attempt == m_attempt)
            signedIn ? openWatch() : retry(signedIn.error());
    });
}

void Feed::openWatch()
{
    const QString query = QString("watch=true&allowWatchBookmarks=true&timeoutSeconds=%1&resourceVersion=%2")
                              .arg(QString::number(watchDuration.count()), net::encoded(m_version));
    net::Request request("GET", m_resource.listPath(query));
    request.accept = m_resource.accept("PartialObjectMetadata");
    request.idleTimeout = watchDuration + watchGrace;
    const auto opened = m_client.http().open(request);
    if (!opened) {
        retry(opened.error());
        return;
    }
    m_reply = *opened;
    connect(m_reply, &QNetworkReply::metaDataChanged, this, [this] {
        if (isSuccess(*m_reply) && !m_availability.isLive()) {
            Batch none{.version = m_version};
            accept(none, false);
        }
    });
    connect(m_reply, &QNetworkReply::readyRead, this, &Feed::readEvents);
    connect(m_reply, &QNetworkReply::finished, this, &Feed::readEvents);
}

// One batch is parsed at a time; whatever arrives meanwhile makes up the next.
void Feed::readEvents()
{
    if (m_parsing || !m_reply)
        return;
    if (isSuccess(*m_reply) && m_reply->isOpen())
        m_unread += m_reply->readAll();

    if (const qsizetype end = m_unread.lastIndexOf('\n'); end >= 0) {
        m_parsing = true;
        computeInBackground(
            this, [lines = m_unread.first(end), read = m_read] { return Batch::ofEvents(lines, read); },
            [this, attempt = m_attempt](Batch batch) {
                if (attempt != m_attempt)
                    return;
                m_parsing = false;
                accept(batch, false);
                readEvents();
            });
        m_unread.remove(0, end + 1);
    } else if (m_unread.size() > JsonItems::maxPieceSize) {
        const QString cause =
            Tr::tr("One object in it is larger than the limit of %1 MiB.").arg(JsonItems::maxPieceSize >> 20);
        refused(*Batch::unreadable(cause).failure);
    } else if (m_reply->isFinished()) {
        endWatch();
    }
}

void Feed::endWatch()
{
    const auto response = m_client.http().outcome(*m_reply);
    if (net::Transport::wasInterrupted(*m_reply) || (response && response->ok())) {
        m_failures = 0;
        m_retry.start(100ms);
    } else if (!response) {
        retry(response.error());
    } else if (response->status == 403 && m_doubts == 0) {
        // A role may allow list without watch. If it allows neither, the list will say so.
        m_version.clear();
        m_retry.start(pollInterval);
    } else {
        refused(*response);
    }
}

void Feed::accept(Batch &batch, bool complete)
{
    const int attempt = m_attempt;
    if (!batch.version.isEmpty()) {
        m_version = batch.version;
        m_availability.succeed();
        m_deliver(batch.updates, complete);
    }
    if (batch.failure && attempt == m_attempt)
        refused(*batch.failure);
}

/// Whatever the server objects to, it may be the version: after a restore, ours can be from its future.
void Feed::refused(const net::Response &response)
{
    if (response.status != 429 && response.status != 503)
        m_version.clear();
    retry(m_client.refusal(response.status, response.body));
}

void Feed::retry(const Error &error)
{
    using enum Error::Kind;
    const bool wasWatching = m_reply != nullptr;
    drop();
    if (error.kind == Cancelled)
        return;
    if (error.kind == Unreachable)
        m_doubts = doubtsAfterBreak;
    const bool isLasting = error.kind == Forbidden || error.kind == NotFound;
    // A server that has just started refuses for a moment, until it has read its roles and definitions.
    if (isLasting && m_doubts > 0 && m_availability.state == Availability::State::Stale) {
        --m_doubts;
        m_retry.start(1s);
        return;
    }
    if (isLasting)
        m_doubts = 0;
    // The server is back, so the pauses that grew while it was away need not delay the new list.
    if (error.kind == Outdated && m_doubts > 0) {
        --m_doubts;
        m_failures = 0;
    }
    // An expired version or token is routine, and no reason to show the data as stale.
    const bool isRoutine =
        m_failures == 0 && (error.kind == Outdated || (error.kind == Unauthenticated && wasWatching));
    const auto pause = isLasting ? 15000ms : std::min(100ms * (1 << std::min(m_failures++, 5)), 2000ms);
    if (m_follows || isRoutine)
        m_retry.start(pause + pause * QRandomGenerator::global()->bounded(20) / 100);
    if (isRoutine)
        return;
    m_availability.fail(error);
    std::vector<Update> none;
    m_deliver(none, !m_availability.hasValue());
}

} // namespace tenure::kube
