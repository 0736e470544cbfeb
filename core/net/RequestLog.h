#pragma once

#include "HttpClient.h"

#include <QDateTime>

namespace tenure::net {

/// The latest requests of a connection, and the warnings that came with their answers. It holds no
/// headers, bodies or arguments of commands, and so no credentials.
class RequestLog : public QObject
{
    Q_OBJECT

public:
    struct Entry {
        bool operator==(const Entry &) const = default;

        qint64 key = 0; ///< Rises with each entry.
        QDateTime began;
        QString system;
        QString request;
        QString outcome; ///< The HTTP status, or why there was none.
        qint64 milliseconds = 0;
    };

    /// Records the reply when it ends, and passes its warnings on.
    void follow(const QString &system, const Request &request, QNetworkReply &reply);
    void record(const QString &system, const Request &request, const QDateTime &began, const QString &outcome);

    /// The last thousand, oldest first.
    const QList<Entry> &entries() const { return m_entries; }
    /// The entries, one a line.
    QString text() const;

signals:
    void recorded();
    /// Each text is told once.
    void warned(const QString &text);

private:
    void takeWarnings(const QByteArray &header);

    QList<Entry> m_entries;
    QStringList m_warnings;
    qint64 m_lastKey = 0;
};

} // namespace tenure::net
