#include "Marker.h"

#include "base/Phrasebook.h"
#include "base/Tr.h"

#include <QJsonDocument>
#include <QtEndian>

namespace tenure::journal {
namespace {

using namespace std::chrono_literals;

constexpr auto leaseDuration = 30s;
constexpr auto renewalInterval = 3s;
constexpr qsizetype maxPackedSize = 200'000; // Kubernetes allows 256 KiB for all annotations.
constexpr quint32 maxUnpackedSize = 64 << 20;
constexpr int maxAttempts = 4;

QString microTime(const QDateTime &time)
{
    return time.toUTC().toString("yyyy-MM-ddTHH:mm:ss.zzz'000Z'");
}

QByteArray packedEdits(const QList<Edit> &edits)
{
    return qCompress(QJsonDocument(toJson(edits)).toJson(QJsonDocument::Compact)).toBase64();
}

QList<Edit> unpackedEdits(const QString &text)
{
    const QByteArray packed = QByteArray::fromBase64(text.toLatin1());
    if (packed.size() < 4 || qFromBigEndian<quint32>(packed.constData()) > maxUnpackedSize)
        return {};
    return editsFrom(QJsonDocument::fromJson(qUncompress(packed)).array());
}

} // namespace

kube::Resource Marker::resource()
{
    return kube::Resource("coordination.k8s.io/v1", "leases").in("tenants").labelled("tenure/run");
}

Marker Marker::read(JsonView object)
{
    const JsonView notes = object["metadata"]["annotations"];
    const auto time = [&object](const char *key) {
        return QDateTime::fromString(object["spec"][key].text(), Qt::ISODateWithMs);
    };
    return {object["metadata"]["labels"]["tenure/run"].text(),
            notes["tenure/marks"].text(),
            object["spec"]["holderIdentity"].text(),
            notes["tenure/who"].text(),
            notes["tenure/summary"].text(),
            notes["tenure/step"].text(),
            time("acquireTime"),
            time("renewTime"),
            notes["tenure/resumable"].bytes() == "true",
            unpackedEdits(notes["tenure/edits"].text()),
            notes["tenure/has-values"].bytes() == "true",
            object["metadata"]["resourceVersion"].text()};
}

QJsonObject Marker::object() const
{
    QByteArray packed = packedEdits(edits);
    const bool fits = packed.size() <= maxPackedSize;
    if (!fits)
        packed = packedEdits(withoutValues(edits));
    const auto word = [](bool flag) { return flag ? "true" : "false"; };
    QJsonObject metadata{{"name", name()},
                         {"labels", QJsonObject{{"tenure/run", run}}},
                         {"annotations", QJsonObject{{"propagate.hnc.x-k8s.io/none", "true"},
                                                     {"tenure/marks", marks},
                                                     {"tenure/who", inEnglish(who)},
                                                     {"tenure/summary", inEnglish(summary)},
                                                     {"tenure/step", inEnglish(step)},
                                                     {"tenure/resumable", word(isResumable)},
                                                     {"tenure/has-values", word(fits)},
                                                     {"tenure/edits", QString::fromLatin1(packed)}}}};
    if (!resourceVersion.isEmpty())
        metadata["resourceVersion"] = resourceVersion;
    return {{"apiVersion", resource().apiVersion()},
            {"kind", "Lease"},
            {"metadata", metadata},
            {"spec", QJsonObject{{"holderIdentity", holder},
                                 {"leaseDurationSeconds", int(leaseDuration.count())},
                                 {"acquireTime", microTime(since)},
                                 {"renewTime", microTime(renewed)}}}};
}

bool Marker::isHeld() const
{
    return !holder.isEmpty() && renewed.secsTo(QDateTime::currentDateTimeUtc()) < leaseDuration.count();
}

MarkerLease::MarkerLease(kube::Client &client) : m_client(client)
{
    m_renewal.setInterval(renewalInterval);
    m_renewal.callOnTimeout(this, [this] { renew(); });
}

/// Writes the marker over the version last seen. Conflict means that it is someone else's now.
Task<Status> MarkerLease::put()
{
    const kube::Resource leases = Marker::resource();
    for (int attempt = 1;; ++attempt) {
        m_marker.renewed = QDateTime::currentDateTimeUtc();
        const QJsonObject object = m_marker.object();
        Result<QJsonObject> reply = Error();
        if (m_marker.resourceVersion.isEmpty())
            reply = co_await m_client.create(leases, object);
        else
            reply = co_await m_client.patch(leases, m_marker.name(), object);
        if (reply) {
            m_marker.resourceVersion = reply->value("metadata")["resourceVersion"].toString();
            m_uid = reply->value("metadata")["uid"].toString();
            co_return Ok();
        }
        using enum Error::Kind;
        if (attempt == maxAttempts || !QList{Outdated, Conflict, Unreachable}.contains(reply.error().kind))
            co_return reply.error();

        // The write may have landed without its reply, or the version may be behind for no rival's sake.
        const auto current = co_await m_client.get(leases, m_marker.name());
        if (!current)
            continue;
        const Marker seen = Marker::read(JsonText::of(*current).root());
        if (seen.holder != m_holder && seen.resourceVersion != m_marker.resourceVersion &&
            seen.holder != m_marker.holder)
            co_return Error(Conflict, Tr::tr("%1 has taken this change over.").arg(seen.who));
        m_marker.resourceVersion = seen.resourceVersion;
    }
}

Task<Status> MarkerLease::acquire(Marker marker)
{
    m_marker = marker;
    m_holder = marker.holder;
    m_uid.clear();
    const Status written = co_await put();
    if (written)
        m_renewal.start();
    else if (marker.resourceVersion.isEmpty() &&
             (written.failedWith(Error::Kind::Forbidden) || written.failedWith(Error::Kind::NotFound)))
        co_return Ok();
    co_return written;
}

Task<> MarkerLease::renew()
{
    if (std::exchange(m_isRenewing, true))
        co_return;
    const Status written = co_await put();
    m_isRenewing = false;
    if (written.failedWith(Error::Kind::Conflict) || written.failedWith(Error::Kind::NotFound)) {
        m_renewal.stop();
        m_uid.clear();
        emit lost();
    }
}

/// Ends the renewals, and tells whether the marker is still ours.
Task<bool> MarkerLease::settle()
{
    m_renewal.stop();
    while (m_isRenewing) {
        const Status slept = co_await m_client.scope().sleep(10ms);
        if (!slept)
            break;
    }
    co_return !m_uid.isEmpty();
}

Task<> MarkerLease::leave(bool isResumable)
{
    const bool isOurs = co_await settle();
    if (!isOurs)
        co_return;
    m_marker.holder.clear();
    m_marker.isResumable = isResumable;
    // If this fails, the Lease runs out by itself.
    static_cast<void>(co_await put());
    m_uid.clear();
}

Task<> MarkerLease::remove()
{
    const bool isOurs = co_await settle();
    if (!isOurs)
        co_return;
    const kube::Resource leases = Marker::resource();
    for (int attempt = 0; attempt < maxAttempts; ++attempt) {
        const Status removed = co_await m_client.remove(leases, m_marker.name(), m_uid);
        if (removed || removed.failedWith(Error::Kind::NotFound))
            break;
    }
    m_uid.clear();
}

} // namespace tenure::journal
