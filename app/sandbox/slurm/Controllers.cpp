#include "Controllers.h"

#include "sandbox/kubelet/Kubelet.h"

#include <QCryptographicHash>

namespace tenure::sandbox {
namespace {

class ControllerWorkload : public Workload // clazy:exclude=missing-qobject-macro
{
public:
    ControllerWorkload(std::shared_ptr<Enclosure> enclosure, const QJsonObject &pod)
        : m_enclosure(std::move(enclosure)), m_hostName(at(pod, "spec.hostname").toString(nameOf(pod))),
          m_isBackup(podVariable(pod, "SLURM_ROLE") == "backup")
    {
    }

    void project(const QJsonObject &files) override { m_enclosure->setFiles(files); }

    QProcess *prepare(const QStringList &command, QObject *parent) override
    {
        return m_enclosure->prepare(command, m_hostName, parent);
    }

    void start() override
    {
        if (m_isBackup) {
            emit logged("slurmctld: slurmctld running in background mode\n");
            Workload::start();
            return;
        }
        m_daemon = prepare({"slurmctld", "-D"}, this);
        m_daemon->setProcessChannelMode(QProcess::MergedChannels);
        connect(m_daemon, &QProcess::readyRead, this, [this] { readLog(); });
        connect(m_daemon, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
            if (state == QProcess::NotRunning)
                QTimer::singleShot(0, this, [this] { onDaemonGone(); });
        });
        m_daemon->start();
    }

    void stop() override
    {
        if (!m_daemon) {
            Workload::stop();
            return;
        }
        m_daemon->terminate();
        QTimer::singleShot(std::chrono::seconds(10), m_daemon, &QProcess::kill);
    }

private:
    void readLog()
    {
        while (m_daemon->canReadLine()) {
            const QByteArray line = m_daemon->readLine();
            emit logged(line);
            if (line.contains("Running as primary controller"))
                emit readinessChanged(true);
        }
    }

    void onDaemonGone()
    {
        readLog();
        const bool exitedItself = m_daemon->error() == QProcess::UnknownError;
        const int code = exitedItself ? m_daemon->exitCode() : 137;
        delete std::exchange(m_daemon, nullptr);
        emit exited(code);
    }

    std::shared_ptr<Enclosure> m_enclosure;
    QString m_hostName;
    bool m_isBackup;
    QProcess *m_daemon = nullptr;
};

} // namespace

Status Controllers::check()
{
    const auto slurm = Installation::find();
    if (!slurm)
        return slurm.error();
    m_slurm = *slurm;
    return statusOf(Namespaces::create());
}

bool Controllers::knowTheirNodes() const
{
    return std::ranges::all_of(m_enclosures, [](const std::weak_ptr<Enclosure> &enclosure) {
        return enclosure.expired() || enclosure.lock()->slurmd().hasBeenCalled();
    });
}

std::unique_ptr<Workload> Controllers::workloadFor(const QJsonObject &pod)
{
    const QByteArray state =
        QCryptographicHash::hash(podVariable(pod, "SLURM_STATE").toUtf8(), QCryptographicHash::Sha1);
    const QString folder = m_folder.filePath(namespaceOf(pod) + u'-' + state.toHex().left(8));
    std::shared_ptr<Enclosure> enclosure = m_enclosures.value(folder).lock();
    if (!enclosure) {
        const auto namespaces = Namespaces::create();
        if (!namespaces)
            qFatal("%s", qPrintable(namespaces.error().text()));
        enclosure = std::make_shared<Enclosure>(m_slurm, folder, *namespaces);
        m_enclosures.insert(folder, enclosure);
    }
    return std::make_unique<ControllerWorkload>(enclosure, pod);
}

} // namespace tenure::sandbox
