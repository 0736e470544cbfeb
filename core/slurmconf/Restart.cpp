#include "Restart.h"

#include "Template.h"
#include "base/Tr.h"

#include <QCryptographicHash>

namespace tenure::slurm {
namespace {

/// From this release, reconfiguring starts a new process.
constexpr Release reconfiguresAnew(23, 11);

QStringList keysReadAtStart(Release release)
{
    const QStringList always{"AuthType", "AuthInfo", "CredType", "SlurmctldPort", "SlurmdPort", "StateSaveLocation"};
    if (release.isAtLeast(reconfiguresAnew))
        return always;
    return always + QString("AccountingStorageEnforce AccountingStorageType AuthAltTypes BurstBufferType GresTypes "
                            "JobAcctGatherType JobCompType JobContainerType MaxJobCount MaxNodeCount PluginDir "
                            "PriorityType ProctrackType SchedulerType SelectType SelectTypeParameters SlurmUser "
                            "SlurmctldHost SlurmctldParameters SwitchType TopologyPlugin")
                        .split(u' ');
}

/// By node, what reconfiguring cannot change of it.
QMap<QString, QString> fixedNodeSettings(const Config &config, Release release)
{
    QMap<QString, QString> nodes;
    if (release.isAtLeast(reconfiguresNodes))
        return nodes;
    for (const NodeLine &line : config.nodeLines) {
        QStringList values;
        for (const char *key : {"Boards", "CPUs", "CoresPerSocket", "NodeAddr", "NodeHostname", "Port", "Sockets",
                                "SocketsPerBoard", "ThreadsPerCore"})
            values.append(release.isAtLeast(reconfiguresAnew) ? QString() : line.settings.value(key));
        const QString joined = values.join(u' ');
        for (const QString &name : line.names)
            nodes.insert(name, joined);
    }
    return nodes;
}

} // namespace

QString restartReason(const Config &before, const Config &after, Release release)
{
    const QMap<QString, QString> oldNodes = fixedNodeSettings(before, release);
    const QMap<QString, QString> newNodes = fixedNodeSettings(after, release);
    if (!std::equal(oldNodes.keyBegin(), oldNodes.keyEnd(), newNodes.keyBegin(), newNodes.keyEnd()))
        return Tr::tr("Its nodes change, and before Slurm 24.11 reconfiguring would then kill the controller.");
    if (oldNodes != newNodes)
        return Tr::tr("The processors or addresses of its nodes change, which slurmctld reads only when it starts.");
    QStringList keys = keysReadAtStart(release);
    keys.removeIf([&](const QString &key) {
        const QString value = after.globals.value(key);
        return value == before.globals.value(key) || value.contains(placeholderMask);
    });
    return keys.isEmpty() ? QString() : Tr::tr("slurmctld reads %1 only when it starts.").arg(listed(keys));
}

QString restartDigest(const Config &config, Release release)
{
    const QMap<QString, QString> nodes = fixedNodeSettings(config, release);
    QStringList parts;
    for (const auto &[name, settings] : nodes.asKeyValueRange())
        parts << name << settings;
    for (const QString &key : keysReadAtStart(release))
        parts.append(config.globals.value(key));
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace tenure::slurm
