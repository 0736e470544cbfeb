#pragma once

#include <QTcpServer>

namespace tenure::sandbox {

/// Stands in for the slurmd of every node in a cluster. It agrees to all that the controller asks, so that
/// nodes respond and cancelled jobs finish.
class Slurmd : public QTcpServer
{
    Q_OBJECT

public:
    /// Takes over a listening socket.
    explicit Slurmd(int socket);

    /// Whether the controller has called the roll. Until then it shows its nodes as unknown.
    bool hasBeenCalled() const { return m_called; }

private:
    bool m_called = false;
};

} // namespace tenure::sandbox
