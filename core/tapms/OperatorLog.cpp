#include "OperatorLog.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::tapms {
namespace {

constexpr int linesRead = 2000;
constexpr qsizetype linesKept = 8;

QStringList linesAbout(const QString &log, const QString &tenant)
{
    const QRegularExpression name(R"((?<![\w-]))" + QRegularExpression::escape(tenant) + R"((?![\w-]))");
    const QStringList lines = log.split(u'\n').filter(name);
    const QStringList errors = lines.filter("error", Qt::CaseInsensitive);
    const QStringList &telling = errors.isEmpty() ? lines : errors;
    return telling.last(std::min(linesKept, telling.size()));
}

} // namespace

Task<Result<QStringList>> operatorLogAbout(kube::Client &client, QString tenant)
{
    const QString ns = "tapms-operator";
    const auto pods = co_await client.list(kube::Resource("v1", "pods").in(ns).withFields("status.phase=Running"));
    if (!pods)
        co_return pods.error();
    QStringList lines;
    bool found = false;
    for (const QJsonObject &pod : *pods) {
        const QString name = pod["metadata"]["name"].toString();
        if (!name.contains("tapms-operator"))
            continue;
        found = true;
        const QJsonArray containers = pod["spec"]["containers"].toArray();
        for (const QJsonValue container : containers) {
            const auto log = co_await client.log(ns, name, container["name"].toString(), linesRead);
            if (!log)
                co_return log.error();
            lines += linesAbout(*log, tenant);
        }
    }
    if (!found) {
        co_return Error(Error::Kind::NotFound,
                        Tr::tr("No pod of the TAPMS operator is running in namespace %1.").arg(ns),
                        Tr::tr("Look at its Deployment."));
    }
    co_return lines;
}

} // namespace tenure::tapms
