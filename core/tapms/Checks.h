#pragma once

#include "Manifest.h"
#include "base/Problem.h"

namespace tenure::tapms {

/// Collects the problems of one tenant's manifest.
class Report
{
public:
    Report(QString name, Manifest manifest) : m_name(std::move(name)), m_manifest(std::move(manifest)) {}

    /// Adds an error about a field of the spec, and returns it for further details.
    Problem &add(const QString &code, const QString &field, const QString &message, const QStringList &xnames = {});
    /// A fix that turns the manifest into `repaired`.
    Fix fix(const QString &label, const Manifest &repaired) const;

    const QString &name() const { return m_name; }
    const Manifest &manifest() const { return m_manifest; }
    const Problems &problems() const { return m_problems; }

private:
    QString m_name;
    Manifest m_manifest;
    Problems m_problems;
};

/// Finds what is wrong with a tenant taken by itself, most of which TAPMS accepts and then mishandles.
void checkManifest(Report &report, const Spec &spec);

/// The namespaces that TAPMS deletes at each reconciliation of `spec`, because it takes the third
/// hyphenated word of a child's full name for its suffix. `known` are full names in the status.
QStringList namespacesMistakenForRemoved(const Spec &spec, const QStringList &known);

} // namespace tenure::tapms
