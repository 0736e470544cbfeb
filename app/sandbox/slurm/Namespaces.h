#pragma once

#include "base/Result.h"

#include <memory>

namespace tenure::sandbox {

/// A private Linux network, in which all of 10.0.0.0/8 is local, and the rights of root over it.
class Namespaces
{
public:
    static Result<std::shared_ptr<Namespaces>> create();
    Namespaces() = default;
    ~Namespaces();
    Q_DISABLE_COPY_MOVE(Namespaces)

    /// A socket that listens on slurmd's port at every address of the network. The caller closes it.
    int takeSlurmdSocket() { return std::exchange(m_handles.slurmd, -1); }

    /// Moves a freshly forked child into the network, under its own host name, with `root` as its root and
    /// the machine's files under /host. Ends the child on failure.
    void enter(const char *root, const QByteArray &hostName) const;

private:
    struct Handles {
        int user = -1;
        int network = -1;
        int slurmd = -1;
        int error = 0;
    };

    static bool open(Handles &handles, const QByteArray &userMap, const QByteArray &groupMap);

    Handles m_handles;
};

/// Cuts an IPv4 address out of the private network that `socket` is in, or puts it back.
void setReachable(int socket, quint32 address, bool isReachable);

} // namespace tenure::sandbox
