#include "OperatorLog.h"

#include "sandbox/common/Fields.h"

namespace tenure::sandbox {
namespace {

QString logField(const QString &name, const QString &value)
{
    const QByteArray quoted = compactJson({{"", value}}).sliced(4).chopped(1);
    return QString(R"("%1": %2)").arg(name, QString::fromUtf8(quoted));
}

} // namespace

void OperatorLog::info(const QString &tenant, const QString &message)
{
    write("INFO", message, logField("tenants", "tenants/" + tenant));
}

void OperatorLog::error(const QString &tenant, const QString &message, const QString &cause)
{
    write("ERROR", message,
          logField("name", tenant) + ", " + logField("namespace", "tenants") + ", " + logField("error", cause));
}

void OperatorLog::write(const char *level, const QString &message, const QString &fields)
{
    emit written(QString("%1\t%2\tcontrollers.Tenant\t%3\t{%4}\n").arg(timestamp(), level, message, fields).toUtf8());
}

} // namespace tenure::sandbox
