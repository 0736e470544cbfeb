#pragma once

#include "sandbox/common/Objects.h"

#include <QRegularExpression>

namespace tenure::sandbox {

constexpr auto hncGroup = "hnc.x-k8s.io";
constexpr auto hncVersion = "hnc.x-k8s.io/v1alpha2";
constexpr auto hncUser = "system:serviceaccount:hnc-system:default";
constexpr auto subnamespaceAnnotation = "hnc.x-k8s.io/subnamespace-of";
constexpr auto includedLabel = "hnc.x-k8s.io/included-namespace";
constexpr auto treeLabelSuffix = ".tree.hnc.x-k8s.io/depth";

/// One managed namespace in its tree.
struct Branch {
    QJsonObject ns;
    QJsonObject hierarchy; ///< Empty if it has none.
    QString parent;
    bool isSubnamespace = false;
    QStringList children;
    QStringList anchors;
};

struct Condition {
    QJsonObject toJson() const;

    QString type;
    QString reason;
    QString message;
};

/// The managed namespaces as they stand, live.
class Forest : public QObject
{
    Q_OBJECT

public:
    /// `pattern` is the value of --included-namespace-regex.
    Forest(kube::Client &client, const QString &pattern);

    void follow();
    bool isLoaded() const;

    bool manages(const QString &name) const { return m_pattern.match(name).hasMatch(); }
    /// Why a namespace is not managed, in HNC's words.
    QString unmanagedCause() const;

    const QMap<QString, Branch> &branches() const;
    bool contains(const QString &name) const { return branches().contains(name); }
    Branch operator[](const QString &name) const { return branches().value(name); }

    /// A namespace, then each ancestor that exists, each once.
    QStringList ancestry(const QString &name) const;
    QStringList descendants(const QString &name) const;
    /// The nearest of a namespace and its ancestors that lacks its parent or is in a cycle; empty if none.
    QString haltedRoot(const QString &name) const;
    QList<Condition> conditions(const QString &name) const;
    bool allowsCascadingDeletion(const QString &name) const;
    /// Whether deleting its anchor deletes a subnamespace.
    bool goesWithAnchor(const QString &name) const;

    Objects namespaces;
    Objects hierarchies;
    Objects anchors;

signals:
    void changed();

private:
    QRegularExpression m_pattern;
    mutable std::optional<QMap<QString, Branch>> m_branches;
};

/// `name` in double quotes.
QString quoted(const QString &name);

} // namespace tenure::sandbox
