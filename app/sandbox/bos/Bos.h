#pragma once

#include "sandbox/hsm/Hsm.h"

namespace tenure::sandbox {

/// Stands in for the part of the Boot Orchestration Service that clears nodes and so powers them off.
class Bos
{
public:
    Bos(Scope &scope, const Faults &faults, Hsm &hsm) : m_scope(scope), m_faults(faults), m_hsm(hsm) {}

    /// Answers a request whose path begins after /bos/v2.
    HttpReply handle(const HttpRequest &request);

private:
    QJsonObject component(const QString &xname) const;
    HttpReply patch(const QJsonObject &body);
    Task<> shutDown(QStringList xnames);

    Scope &m_scope;
    const Faults &m_faults;
    Hsm &m_hsm;
    QHash<QString, QJsonObject> m_patched;
};

} // namespace tenure::sandbox
