#include "Watcher.h"

#include "base/Tr.h"

#include <QNetworkReply>
#include <QRandomGenerator>

namespace tenure::kube {
namespace {

using namespace std::chrono_literals;

// Qt sends no HTTP/2 pings, so only a watch that overstays its time shows a dead connection.
constexpr auto watchDuration = 30s;
constexpr auto watchGrace = 10s;

bool isSuccess(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() == 200;
}

} // namespace

struct Watcher::Batch {
    static Batch ofList(const QByteArray &body, const Read &read)
    {
        Batch batch;
        const auto list = JsonText::parse(body);
        if (!list || !list->root()["metadata"].exists())
            return unreadable();
        batch.version = list->root()["metadata"]["resourceVersion"].text();
        for (const JsonView &object : list->root()["items"].items())
            batch.updates.push_back({Meta::read(object).key(), read(object)});
        return batch;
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
            batch.version = meta.resourceVersion;
            if (type != "BOOKMARK")
                batch.updates.push_back({meta.key(), type == "DELETED" ? std::any() : read(object)});
        }
        return batch;
    }

    static Batch unreadable()
    {
        Batch batch;
        batch.failure = {502, compactJson({{"message", Tr::tr("its answer is not what Kubernetes sends")}})};
        return batch;
    }

    std::vector<Update> updates;
    QString version;
    std::optional<net::Response> failure;
};

Watcher::Watcher(Client &client, Read read) : m_client(client), m_read(std::move(read))
{
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, [this] { m_version.isEmpty() ? list() : watch(); });
}

Watcher::~Watcher()
{
    drop();
}

void Watcher::start(const Resource &resource, Mode mode)
{
    m_resource = resource;
    m_mode = mode;
    m_version.clear();
    list();
}

void Watcher::fail(const Error &error)
{
    const Availability before = availability();
    availability().fail(error);
    if (availability() == before)
        return;
    std::vector<Update> none;
    emit changed(availability().hasValue() ? QStringList() : apply(none, true));
}

void Watcher::drop()
{
    ++m_attempt;
    m_retry.stop();
    m_unread.clear();
    m_parsing = false;
    if (QNetworkReply *reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
    }
}

QNetworkReply *Watcher::open(const net::Request &request)
{
    drop();
    const auto opened = m_client.http().open(request);
    if (opened)
        m_reply = *opened;
    else
        retry(opened.error());
    return m_reply;
}

void Watcher::list()
{
    net::Request request("GET", m_resource->listPath());
    request.accept = m_resource->accept("PartialObjectMetadataList");
    if (!open(request))
        return;
    connect(m_reply, &QNetworkReply::finished, this, [this] {
        const auto response = m_client.http().outcome(*m_reply);
        if (!response || !response->ok()) {
            retry(response ? m_client.refusal(response->status, response->body) : response.error());
            return;
        }
        computeInBackground(
            this, [body = response->body, read = m_read] { return Batch::ofList(body, read); },
            [this, attempt = m_attempt](Batch batch) {
                if (attempt == m_attempt)
                    accept(batch, true);
                if (attempt == m_attempt && m_mode == Mode::Follow)
                    watch();
            });
    });
}

void Watcher::watch()
{
    const QString query = QString("watch=true&allowWatchBookmarks=true&timeoutSeconds=%1&resourceVersion=%2")
                              .arg(QString::number(watchDuration.count()), net::encoded(m_version));
    net::Request request("GET", m_resource->listPath(query));
    request.accept = m_resource->accept("PartialObjectMetadata");
    request.idleTimeout = watchDuration + watchGrace;
    if (!open(request))
        return;
    connect(m_reply, &QNetworkReply::metaDataChanged, this, [this] {
        if (isSuccess(*m_reply) && !availability().isLive()) {
            availability().succeed();
            emit changed({});
        }
    });
    connect(m_reply, &QNetworkReply::readyRead, this, &Watcher::readEvents);
    connect(m_reply, &QNetworkReply::finished, this, &Watcher::readEvents);
}

// One batch is parsed at a time; whatever arrives meanwhile makes up the next.
void Watcher::readEvents()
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
    } else if (m_reply->isFinished()) {
        const auto response = m_client.http().outcome(*m_reply);
        if (!response || !response->ok()) {
            retry(response ? m_client.refusal(response->status, response->body) : response.error());
            return;
        }
        m_failures = 0;
        m_retry.start(100ms);
    }
}

void Watcher::accept(Batch &batch, bool complete)
{
    if (!batch.version.isEmpty()) {
        m_version = batch.version;
        const bool wasLive = availability().isLive();
        availability().succeed();
        const QStringList keys = apply(batch.updates, complete);
        if (!keys.isEmpty() || !wasLive)
            emit changed(keys);
    }
    if (batch.failure)
        retry(m_client.refusal(batch.failure->status, batch.failure->body));
}

void Watcher::retry(const Error &error)
{
    drop();
    if (error.kind == Error::Kind::Cancelled)
        return;
    const bool mustList = error.kind != Error::Kind::Unreachable;
    if (mustList)
        m_version.clear();
    if (m_mode == Mode::Follow) {
        const bool lasting = error.kind == Error::Kind::Forbidden || error.kind == Error::Kind::NotFound;
        const auto pause = lasting ? 15000ms : std::min(100ms * (1 << std::min(m_failures++, 5)), 2500ms);
        m_retry.start(pause + pause * QRandomGenerator::global()->bounded(20) / 100);
    }
    // An expired version is routine, and no reason to show the data as stale.
    if (error.kind != Error::Kind::Outdated || m_failures != 1)
        fail(error);
}

} // namespace tenure::kube
