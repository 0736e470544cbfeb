#pragma once

#include "Tenant.h"
#include "base/Json.h"

namespace tenure::landlord {

/// Keys of an affinity, under "nodeAffinity", "podAffinity" and "podAntiAffinity".
constexpr auto requiredKey = "requiredDuringSchedulingIgnoredDuringExecution";
constexpr auto preferredKey = "preferredDuringSchedulingIgnoredDuringExecution";

const QStringList &taintEffects();
const QStringList &nodeOperators();
const QStringList &podOperators();

struct Taint {
    bool operator==(const Taint &) const = default;

    QString key;
    QString value;
    QString effect;
};

/// A Kubernetes node, as far as tolerations and affinity look at it.
struct Node {
    static Node read(JsonView object);
    bool operator==(const Node &) const = default;

    QString name;
    QMap<QString, QString> labels;
    QList<Taint> taints; ///< With the one that stands for being cordoned.
};

/// Which nodes a tenant's tolerations and required node affinity allow. Room on them, and pod affinity, are
/// not considered.
class NodeRule
{
public:
    explicit NodeRule(const Tenant &tenant);

    bool matches(const Node &node) const;
    /// One that keeps pods off the node, or nullptr.
    const Taint *untolerated(const Node &node) const;
    bool allows(const Node &node) const { return matches(node) && !untolerated(node); }

private:
    struct Requirement {
        bool holdsFor(const Node &node) const;

        bool isField = false;
        QString key;
        QString relation;
        QStringList values;
    };
    struct Toleration {
        Taint taint;
        QString relation;
    };

    std::optional<QList<QList<Requirement>>> m_terms;
    QList<Toleration> m_tolerations;
};

} // namespace tenure::landlord
