#pragma once

#include "Release.h"
#include "Resources.h"
#include "base/Problem.h"
#include "base/YamlTree.h"

namespace tenure::yunikorn {

/// A value of queues.yaml with its line, which is 0 if the value is not given.
template <typename T>
struct Lined {
    T value{};
    int line = 0;

    const T *operator->() const { return &value; }
};

using Text = Lined<QString>;
using Count = Lined<quint64>;

/// A map of resource types to amounts.
struct Amounts {
    int lineOf(const QString &type) const { return written.value(type).line; }

    QMap<QString, Text> written;
    Resources values; ///< Of those that parse.
    int line = 0;
};

/// What a queue and a child template have in common.
struct Allowance {
    bool isEmpty() const;

    Amounts guaranteed;
    Amounts max;
    Count maxApplications;
    QMap<QString, Text> properties;
};

struct Limit {
    QString label;
    QList<Text> users;
    QList<Text> groups;
    Amounts max;
    Count maxApplications;
    int line = 0;
    bool isWhole = true; ///< False if a part of it was malformed, and is left out.
    int index = 0;       ///< In its YAML list.
};

struct Queue {
    bool isLeaf() const { return !isParent && children.isEmpty(); }

    Text name;
    QString path; ///< In lower case, as the scheduler has it.
    bool isParent = false;
    Allowance own;
    Lined<Allowance> childTemplate;
    Text submitAcl;
    Text adminAcl;
    QList<Limit> limits;
    QList<Queue> children;
    int index = -1; ///< In its YAML list; -1 for a root that the scheduler puts above the file's queues.
};

struct Filter {
    bool namesNobody() const { return users.isEmpty() && groups.isEmpty(); }
    /// Any other spelling allows.
    bool denies() const { return type.value == u"deny"; }

    Text type;
    QList<Text> users;
    QList<Text> groups;
};

struct Rule {
    enum class Kind { Provided, User, Tag, Fixed, Unknown };

    Kind kind = Kind::Unknown;
    Text name;
    Text value;
    bool creates = false;
    Filter filter;
    std::shared_ptr<const Rule> parent;
    int index = 0; ///< In its YAML list.
};

struct Partition {
    Text name; ///< "default" if none is given.
    bool hasQueues = false;
    Queue root; ///< With the partition's limits, if it has none and the release passes them on.
    bool rootTakesLimits = false;
    QList<Rule> rules;
    QList<Limit> limits;
    Text nodeSort;
    QMap<QString, Lined<double>> weights;
    int index = 0; ///< In its YAML list.
};

/// A queues.yaml, read as YuniKorn's strict decoder reads it. What is malformed is left out.
struct Config {
    static Config read(const QString &text, Release release);
    static Config read(const YamlTree &tree, Release release);
    /// What the scheduler uses when it is given no text at all.
    static QString builtInText();

    /// The partition that pods go to, or nullptr.
    const Partition *defaultPartition() const;

    Release release;
    YamlTree yaml;
    bool isYaml = true;
    QList<Partition> partitions;
    Problems problems; ///< Of syntax, keys and types alone.
};

/// Visits a queue and all below it, each before its children.
void forEachQueue(const Queue &top, const std::function<void(const Queue &)> &visit);
/// The queues from `root` down towards a lower-case path, as far as they exist.
QList<const Queue *> queuesAlong(const Queue &root, const QString &path);
QStringList valuesOf(const QList<Text> &texts);

} // namespace tenure::yunikorn
