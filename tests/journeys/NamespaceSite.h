#pragma once

#include "Console.h"

namespace tenure::test {

constexpr auto namespaceTree = "Namespace tree";

/// A sandbox, with the calls that stand for another administrator's kubectl.
class NamespaceSite : public Sandbox
{
public:
    static QString hierarchyPath(const QString &ns);

    /// Waits until HNC has taken it up. `parent` may be empty.
    bool addFullNamespace(const QString &name, const QString &parent);
    /// Creates an object of the core group from YAML that has no apiVersion.
    bool add(const QString &ns, const QString &plural, const QString &yaml);
    QString parentOf(const QString &ns);
    /// The namespaces that hold a copy of this name.
    QStringList copiesOf(const QString &plural, const QString &name);
};

/// The text in a namespace's Status column.
QString statusInTree(Console &console, const QString &ns);
/// Picks an entry of a combo box with the arrow keys.
bool chooseEntry(Console &console, const QString &box, const QString &entry);

} // namespace tenure::test
