#pragma once

#include "Forest.h"
#include "Object.h"
#include "base/Xname.h"

namespace tenure::hnc {

/// Where the objects of one type go: for each source's Object::key(), namespaces in order.
using Spread = QMap<QString, QStringList>;

/// What is in `spread` and not in `other`.
Spread operator-(const Spread &spread, const Spread &other);

/// Works out what HNC does with the sources of one type while that type propagates.
class Inheritance
{
public:
    /// Both outlive this.
    Inheritance(const Forest &forest, const Objects &sources);

    /// The copies that HNC keeps in these namespaces. It keeps none where it is halted.
    Spread copies(const QStringList &namespaces) const;
    /// The copies that would replace an object which one of these namespaces has of its own.
    Spread clashes(const QStringList &namespaces) const;

private:
    struct Source {
        QString key;
        QString name;
        Selector selector;
    };

    Spread spread(QStringList namespaces, bool clashing) const;

    const Forest &m_forest;
    const Objects &m_objects;
    QHash<QString, QList<Source>> m_sources; ///< Those that can propagate, by namespace.
};

} // namespace tenure::hnc
