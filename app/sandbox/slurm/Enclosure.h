#pragma once

#include "Installation.h"
#include "Namespaces.h"
#include "Slurmd.h"

#include <QDir>
#include <QJsonObject>
#include <QProcess>

namespace tenure::sandbox {

/// The network and file system that one Slurm cluster's pods share. They are enough like a real pod's
/// for a real site's slurm.conf to work: /etc/slurm, root, munge, and node names that resolve.
class Enclosure
{
public:
    /// Builds the file system in `folder`, keeping the Slurm state that is already there.
    Enclosure(const Installation &slurm, const QString &folder, std::shared_ptr<Namespaces> namespaces);

    /// Makes /etc/slurm hold these files and no others.
    void setFiles(const QJsonObject &files);
    /// A process, not yet started, that runs `command` inside; null if there is no such program.
    QProcess *prepare(const QStringList &command, const QString &hostName, QObject *parent) const;
    const Slurmd &slurmd() const { return m_slurmd; }

private:
    void build(const Installation &slurm);
    void link(const QString &target, const QString &name) const;
    void mirror(const QString &hostFolder, const QString &folder) const;
    QString hideBackups(const QString &configuration);
    void writeFile(const QString &name, const QString &text) const;

    QDir m_root;
    std::shared_ptr<Namespaces> m_namespaces;
    Slurmd m_slurmd;
    QList<quint32> m_unreachable;
};

} // namespace tenure::sandbox
