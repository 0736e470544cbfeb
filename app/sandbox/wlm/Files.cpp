#include "Files.h"

#include "base/HostList.h"
#include "sandbox/common/Fields.h"

#include <QRegularExpression>

namespace tenure::sandbox {
namespace {

constexpr auto starterSlurmConf = R"(# Slurm configuration of the cluster ${cluster}
ClusterName=${cluster}
SlurmctldHost=${host}(${ip})
SlurmctldHost=${backupHost}(${backupIP})
SlurmUser=root
AuthType=auth/munge
StateSaveLocation=/var/spool/slurm
SlurmdSpoolDir=/var/spool/slurmd
SlurmctldParameters=enable_configless
SlurmctldTimeout=120
SlurmdTimeout=300
ReturnToService=2

# LAUNCHING
MpiDefault=cray_shasta
MpiParams=ports=20000-32767
ProctrackType=proctrack/cgroup
TaskPlugin=task/affinity,task/cgroup
${switch}
# SCHEDULING
SchedulerType=sched/backfill
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory

# BEGIN COMPUTE NODES
{{ compute_nodes }}
# END COMPUTE NODES

# PARTITIONS
NodeSet=Compute Feature=Compute
PartitionName=workq Nodes=Compute Default=YES MaxTime=1-00:00:00 State=UP OverSubscribe=EXCLUSIVE
)";

Result<QString> renderedFile(const QString &text, const Substitutions &values)
{
    static const QRegularExpression tag(R"(\{#.*?#\}|\{\{-?\s*(\w+)\s*-?\}\}|\{[{%#])",
                                        QRegularExpression::DotMatchesEverythingOption);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : tag.globalMatch(text)) {
        const auto failure = [&](const QString &cause) {
            const qsizetype line = text.first(match.capturedStart()).count(u'\n') + 1;
            return Error(Error::Kind::Invalid,
                         QString("line %1: jinja2.exceptions.%2").arg(QString::number(line), cause));
        };
        const QString variable = match.captured(1);
        if (match.capturedLength() == 2)
            return failure("TemplateSyntaxError: unexpected text after '" + match.captured() + u'\'');
        if (!variable.isEmpty() && !values.contains(variable))
            return failure("UndefinedError: '" + variable + "' is undefined");
        result += text.sliced(done, match.capturedStart() - done) + values.value(variable);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

} // namespace

QJsonObject starterFiles(const QString &cluster, const QJsonObject &controller, const QString &vnis)
{
    Substitutions values{{"cluster", cluster},
                         {"switch", vnis.isEmpty() ? QString() : "SwitchParameters=vnis=" + vnis + u'\n'}};
    for (const char *field : {"host", "ip", "backupHost", "backupIP"})
        values.insert(field, controller[field].toString());
    return {{"slurm.conf", substituted(starterSlurmConf, values)},
            {"cgroup.conf", "ConstrainCores=yes\nConstrainRAMSpace=yes\nConstrainDevices=yes\n"}};
}

QString nodeLines(Hsm &hsm, const QStringList &xnames)
{
    QMap<QString, QStringList> namesBySettings;
    for (const QString &xname : xnames) {
        const QJsonObject node = hsm.component(xname);
        if (node["Role"] != "Compute")
            continue;
        const Hardware hardware = hsm.inventory().of(xname);
        const int usableMiB = std::max(1, hardware.dimms * hardware.dimmGiB * 950);
        namesBySettings[QString::asprintf("Sockets=%d CoresPerSocket=%d ThreadsPerCore=%d RealMemory=%d",
                                          hardware.sockets, hardware.cores, hardware.threads, usableMiB)]
            .append(QString::asprintf("nid%06d", node["NID"].toInt()));
    }
    QStringList lines;
    for (const auto &[settings, names] : namesBySettings.asKeyValueRange())
        lines.append(QString("NodeName=%1 %2 Feature=Compute").arg(foldHostList(names), settings));
    lines.sort();
    return lines.join(u'\n');
}

Result<QJsonObject> rendered(const QJsonObject &templates, const QString &cluster, const QString &nodes)
{
    QJsonObject files;
    for (const QString &name : templates.keys()) {
        const auto text =
            renderedFile(templates[name].toString(), {{"compute_nodes", nodes}, {"cluster_name", cluster}});
        if (!text)
            return Error(Error::Kind::Invalid, name + ", " + text.error().summary);
        files[name] = *text;
    }
    return files;
}

} // namespace tenure::sandbox
