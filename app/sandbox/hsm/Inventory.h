#pragma once

#include "sandbox/common/HttpServer.h"

namespace tenure::sandbox {

/// What is inside one kind of node.
struct Hardware {
    QString model;
    QString processor; ///< Begins with its maker.
    bool arm = false;
    int sockets = 1;
    int cores = 1;
    int threads = 1; ///< Of each core.
    int megahertz = 0;
    int dimms = 1;
    int dimmGiB = 0;
    int accelerators = 0;
    QString accelerator;
};

/// HSM's /Inventory/Hardware.
class Inventory
{
public:
    void add(const QString &xname, const Hardware &hardware) { m_nodes.insert(xname, hardware); }
    void remove(const QString &xname) { m_nodes.remove(xname); }
    Hardware of(const QString &xname) const { return m_nodes.value(xname); }

    /// `route` is the path after Inventory/Hardware.
    HttpReply handle(const HttpRequest &request, const QStringList &route) const;

private:
    HttpReply query(const QString &container, bool withParts) const;
    HttpReply list(const QStringList &types, const QStringList &ids) const;

    QMap<QString, Hardware> m_nodes;
};

} // namespace tenure::sandbox
