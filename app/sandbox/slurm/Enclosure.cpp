#include "Enclosure.h"

#include "base/HostList.h"
#include "base/TextFile.h"
#include "sandbox/common/Process.h"

#include <QRegularExpression>

#include <unistd.h>

namespace tenure::sandbox {
namespace {

/// Gives an address to every host that the files name. Slurm drops a node that has none.
QString hostsFor(const QJsonObject &files)
{
    static const QRegularExpression hostSetting(
        R"re((?:NodeName|NodeAddr|NodeHostname|Host|ControlMachine|BackupController)\s*=\s*"?([^\s"(#]+))re",
        QRegularExpression::CaseInsensitiveOption);
    QString hosts = "127.0.0.1 localhost\n";
    for (const auto &file : files) {
        for (const QRegularExpressionMatch &setting : hostSetting.globalMatch(file.toString())) {
            const Result<QStringList> names = expandHostList(setting.captured(1), HostSuffix::Allowed);
            for (const QString &name : names ? *names : QStringList())
                hosts += "10.1.0.1 " + name + u'\n';
        }
    }
    return hosts;
}

} // namespace

Enclosure::Enclosure(const Installation &slurm, const QString &folder, std::shared_ptr<Namespaces> namespaces)
    : m_root(folder), m_namespaces(std::move(namespaces)), m_slurmd(m_namespaces->takeSlurmdSocket())
{
    if (!m_root.exists())
        build(slurm);
}

void Enclosure::link(const QString &target, const QString &name) const
{
    // Fails for a name that is taken, so the first link of a name stands.
    [[maybe_unused]] const int result =
        symlink(QFile::encodeName(target).constData(), QFile::encodeName(m_root.filePath(name)).constData());
}

void Enclosure::mirror(const QString &hostFolder, const QString &folder) const
{
    m_root.mkpath(folder);
    const QDir::Filters everything = QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot;
    for (const QString &name : QDir(hostFolder).entryList(everything, QDir::Unsorted))
        link("/host" + hostFolder + u'/' + name, folder + u'/' + name);
}

void Enclosure::writeFile(const QString &name, const QString &text) const
{
    if (const Status written = writeTextFile(m_root.filePath(name), text); !written)
        qWarning("%s", qPrintable(written.error().text()));
}

void Enclosure::build(const Installation &slurm)
{
    for (const char *folder : {"host", "etc/slurm", "tmp", "root", "run", "var/run", "var/log/slurm", "var/spool/slurm",
                               "var/spool/slurmctld", "opt/slurm/bin"})
        m_root.mkpath(m_root.filePath(folder));
    for (const QString &name : QStringList{"bin", "sbin", "lib", "lib64", "dev", "proc", "sys", "etc/alternatives"})
        link("/host/" + name, name);

    // There is no munged. Nobody else is on this network, so the plugins that check nothing take its place.
    m_root.mkpath(slurm.plugins);
    const QString plugins = QDir(slurm.prefix).filePath(slurm.plugins);
    for (const QString &kind : QStringList{"auth", "cred"})
        link(kind + "_none.so", slurm.plugins + u'/' + kind + "_munge.so");
    mirror(plugins, slurm.plugins);
    // The folders above the plugins are ours, and hold links to all else that the machine has in them,
    // then to the libraries that were unpacked with Slurm.
    for (QString path = slurm.plugins; path.count(u'/') > 0;) {
        path = path.section(u'/', 0, -2);
        mirror(u'/' + path, path);
        mirror(QDir(slurm.prefix).filePath(path), path);
    }
    link("/host" + QDir(slurm.prefix).filePath(slurm.controller), "opt/slurm/bin/slurmctld");
    mirror(QDir(slurm.prefix).filePath("usr/bin"), "opt/slurm/bin");

    // The one user that a namespace can map goes by both names that a SlurmUser usually has.
    writeFile("etc/passwd",
              "root:x:0:0::/root:/bin/sh\nslurm:x:0:0::/root:/bin/sh\nnobody:x:65534:65534::/:/bin/false\n");
    writeFile("etc/group", "root:x:0:\nslurm:x:0:\n");
    writeFile("etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files\n");
}

/// Every address here is the one controller's. It tells its backups to step down at each SlurmctldTimeout, and so
/// would stop itself. Returns the lines of /etc/hosts for the backups that go by name.
QString Enclosure::hideBackups(const QString &configuration)
{
    static const QRegularExpression controller(R"re(^\s*SlurmctldHost\s*=\s*"?(?:[^\s(]+\()?([^\s"#)]+))re",
                                               QRegularExpression::CaseInsensitiveOption |
                                                   QRegularExpression::MultilineOption);
    const int socket = int(m_slurmd.socketDescriptor());
    for (const quint32 address : std::exchange(m_unreachable, {}))
        setReachable(socket, address, true);
    QStringList backups;
    for (const QRegularExpressionMatch &setting : controller.globalMatch(configuration))
        backups.append(setting.captured(1));
    backups.removeAll(backups.value(0));

    QString hosts;
    for (const QString &backup : std::as_const(backups)) {
        if (const quint32 address = QHostAddress(backup).toIPv4Address(); address != 0) {
            setReachable(socket, address, false);
            m_unreachable.append(address);
        } else {
            hosts += "192.0.2.1 " + backup + u'\n';
        }
    }
    return hosts;
}

void Enclosure::setFiles(const QJsonObject &files)
{
    writeFile("etc/hosts", hideBackups(files["slurm.conf"].toString()) + hostsFor(files));
    QDir folder(m_root.filePath("etc/slurm"));
    // The main file goes last, so that whoever sees it change finds the files that it includes.
    QStringList names = files.keys();
    if (names.removeOne("slurm.conf"))
        names.append("slurm.conf");
    for (const QString &name : std::as_const(names))
        writeFile("etc/slurm/" + name, files[name].toString());
    for (const QString &name : folder.entryList(QDir::Files | QDir::Hidden)) {
        if (!files.contains(name))
            folder.remove(name);
    }
}

QProcess *Enclosure::prepare(const QStringList &command, const QString &hostName, QObject *parent) const
{
    const QStringList folders{"/opt/slurm/bin", "/usr/bin", "/bin"};
    QString program = command.value(0);
    if (!program.contains(u'/')) {
        const auto found = std::ranges::find_if(folders, [&](const QString &folder) {
            return QFileInfo(m_root.path() + folder + u'/' + program).isSymLink() ||
                   QFile::exists(folder + u'/' + program);
        });
        if (found == folders.end() || program.isEmpty())
            return nullptr;
        program = *found + u'/' + program;
    }
    auto *process = new Process(parent, [namespaces = m_namespaces, root = QFile::encodeName(m_root.path()),
                                         host = hostName.toUtf8()] { namespaces->enter(root.constData(), host); });
    QProcessEnvironment environment;
    environment.insert("PATH", folders.join(u':'));
    environment.insert("HOME", "/root");
    process->setProcessEnvironment(environment);
    process->setProgram(program);
    process->setArguments(command.mid(1));
    return process;
}

} // namespace tenure::sandbox
