#pragma once

#include "base/Result.h"

#include <QMap>
#include <QStringList>

namespace tenure::hnc {

/// A label selector as HNC reads one: all of Kubernetes's syntax but `!=`, `<` and `>`.
class Selector
{
public:
    static Result<Selector> parse(const QString &text);

    /// An empty one matches everything.
    bool isEmpty() const { return m_requirements.isEmpty(); }
    bool matches(const QMap<QString, QString> &labels) const;

private:
    struct Requirement {
        QString key;
        QStringList values; ///< Empty for any value.
        bool negated = false;
        bool isEquation = false;
    };

    static Result<Requirement> parseRequirement(const QString &text);

    QList<Requirement> m_requirements;
};

} // namespace tenure::hnc
