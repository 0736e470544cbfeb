#pragma once

#include "kube/Client.h"
#include "sandbox/common/Authority.h"

#include <QDir>

namespace tenure::sandbox {

/// The real etcd, kube-apiserver and kube-controller-manager.
class ControlPlane : public QObject
{
    Q_OBJECT

public:
    ControlPlane(Scope &scope, const QDir &directory, Authority authority);

    /// Starts etcd and the API server, writes the kubeconfig, and returns once the server is ready.
    Task<Status> start();
    /// Installs the definitions and waits until they are served. The controllers start then, so that
    /// they know every type from the beginning.
    Task<Status> define(QList<QJsonObject> definitions);

    /// Kills the API server, or starts it again.
    void setApiServerDown(bool isDown);

    /// A connection of its own, with all rights. It can be made before start().
    kube::Client &client(const QString &user);
    QString kubeconfig() const { return m_directory.filePath("kubeconfig"); }

signals:
    /// One of the programs has ended, which the sandbox cannot survive.
    void failed(const tenure::Error &error);

private:
    Status findPrograms();
    Status writeCredentials();
    QObject *run(const QString &program, const QStringList &arguments);
    void startApiServer();

    Scope &m_scope;
    QDir m_directory;
    Authority m_authority;
    QStringList m_ports;
    QObject *m_apiServer = nullptr;
    QHash<QString, QString> m_programs;
    QMap<QString, QString> m_tokens;
    std::map<QString, std::unique_ptr<kube::Client>> m_clients;
};

} // namespace tenure::sandbox
