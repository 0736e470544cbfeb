#pragma once

#include "Config.h"
#include "Report.h"

#include <span>

namespace tenure::yunikorn {

/// The truth value that Go's decoder gives a scalar where it expects one.
std::optional<bool> truthOf(const YamlNode &node);
/// Null for a value that is missing or is written as null; an alias gives what it stands for.
const YamlNode *givenValue(const YamlNode *node);

/// Reads typed values from YAML as Go's strict decoder does, reporting what that would refuse.
class Decoder
{
public:
    struct Entry {
        bool isMapping() const { return node && node->isMapping(); }

        const YamlNode *node = nullptr; ///< As givenValue() gives it.
        int line = 0;                   ///< Of its key, or of itself in a list.
        QStringView key;
    };
    /// A mapping whose keys have been checked.
    struct Object {
        Entry operator[](QStringView key) const;

        std::vector<Entry> entries;
    };

    Decoder(const YamlTree &tree, Report &report) : m_tree(tree), m_report(report) {}

    Object object(const Entry &entry, std::span<const QStringView> keys);
    /// Null items are skipped.
    void forEachItem(const Entry &entry, const std::function<void(const Entry &item, int index)> &visit);
    std::vector<Entry> pairs(const Entry &entry);
    Text text(const Entry &entry);
    QList<Text> texts(const Entry &entry);
    QMap<QString, Text> textMap(const Entry &entry);
    bool flag(const Entry &entry);
    Count count(const Entry &entry);
    double number(const Entry &entry);

private:
    /// False for null too, which stands for any type's zero.
    bool expect(const Entry &entry, YamlNode::Kind kind);
    void mistyped(const Entry &entry, const QString &sentence);

    const YamlTree &m_tree;
    Report &m_report;
};

} // namespace tenure::yunikorn
