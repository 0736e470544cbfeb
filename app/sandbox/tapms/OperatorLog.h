#pragma once

#include <QObject>

namespace tenure::sandbox {

/// Writes lines in the form that the operator's logging library gives them.
class OperatorLog : public QObject
{
    Q_OBJECT

public:
    /// `tenant` is the Tenant's metadata.name.
    void info(const QString &tenant, const QString &message);
    void error(const QString &tenant, const QString &message, const QString &cause);

signals:
    void written(const QByteArray &line);

private:
    void write(const char *level, const QString &message, const QString &fields);
};

} // namespace tenure::sandbox
