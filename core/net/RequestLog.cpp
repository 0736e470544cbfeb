#include "RequestLog.h"

#include "Transport.h"

#include <QNetworkReply>
#include <QRegularExpression>

namespace tenure::net {
namespace {

constexpr qsizetype maxEntries = 1000;

} // namespace

void RequestLog::follow(const QString &system, const Request &request, QNetworkReply &reply)
{
    const Request bare(request.method, request.path);
    connect(&reply, &QNetworkReply::metaDataChanged, this,
            [this, &reply] { takeWarnings(reply.rawHeader("Warning")); });
    connect(&reply, &QNetworkReply::finished, this, [this, system, bare, &reply, began = QDateTime::currentDateTime()] {
        const int status = Transport::statusOf(reply);
        record(system, bare, began, status > 0 ? QString::number(status) : Transport::causeOf(reply));
    });
}

void RequestLog::record(const QString &system, const Request &request, const QDateTime &began, const QString &outcome)
{
    // The program of an exec stays.
    static const QRegularExpression arguments("(&command=[^&]*)(&command=[^&]*)+");
    QString path = request.path;
    if (path.contains("&command="))
        path.replace(arguments, "\\1");
    if (m_entries.size() == maxEntries)
        m_entries.removeFirst();
    m_entries.append({++m_lastKey, began, system, QString::fromLatin1(request.method) + u' ' + path, outcome,
                      began.msecsTo(QDateTime::currentDateTime())});
    emit recorded();
}

QString RequestLog::text() const
{
    QString lines;
    for (const Entry &entry : m_entries) {
        lines += QStringList{entry.began.toUTC().toString(Qt::ISODateWithMs), entry.outcome,
                             QString::number(entry.milliseconds) + " ms", entry.system, entry.request}
                     .join(u'\t') +
                 u'\n';
    }
    return lines;
}

void RequestLog::takeWarnings(const QByteArray &header)
{
    if (header.isEmpty())
        return;
    // Qt joins repeated headers with commas, which the quoted texts may hold too.
    static const QRegularExpression warning(R"re((\d{3}) \S+ "((?:[^"\\]|\\.)*)")re");
    static const QRegularExpression escape(R"(\\(.))");
    for (auto matches = warning.globalMatch(QString::fromUtf8(header)); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const QString text = match.captured(2).replace(escape, "\\1");
        if (match.captured(1) == u"299" && !m_warnings.contains(text) && m_warnings.size() < maxEntries) {
            m_warnings.append(text);
            emit warned(text);
        }
    }
}

} // namespace tenure::net
