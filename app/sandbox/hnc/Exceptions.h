#pragma once

#include "sandbox/common/Fields.h"

namespace tenure::sandbox {

/// Which namespaces a source object's `propagate.hnc.x-k8s.io` annotations let it reach.
class Exceptions
{
public:
    /// The error has the words of HNC's webhook.
    static Result<Exceptions> of(const QJsonObject &object);

    bool reach(const QJsonObject &namespaceLabels) const;

private:
    /// A label that must be there, with one of `values` if any are given; or the opposite.
    struct Requirement {
        QString key;
        QStringList values;
        bool negated = false;
    };

    Status addSelector(const QString &selector);
    Status addTreeSelector(const QString &names);

    QList<Requirement> m_requirements;
    bool m_nowhere = false;
};

} // namespace tenure::sandbox
