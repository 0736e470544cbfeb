#include "Assist.h"

#include "base/Tr.h"
#include "base/Xname.h"

#include <QRegularExpression>

namespace tenure::slurm {
namespace {

constexpr int maxChoices = 300;

/// The key that opens the record that a pair belongs to; nothing for the first pair.
QString recordKind(const QString &grammar, const Statement &statement, int pairStart)
{
    if (statement.pairs.isEmpty() || statement.pairs.first().nameSpan.start >= pairStart)
        return {};
    const Key *first = KeyTable::instance().find(grammar, {}, statement.pairs.first().name);
    return first ? first->name : statement.pairs.first().name;
}

bool takesNodes(const Key &key)
{
    return key.name == "Nodes" || key.name == "DownNodes" || key.name == "AllocNodes" ||
           key.name == "SuspendExcNodes" || key.name == "NodeName";
}

QStringList valuesFor(const Key &key, const QString &kind, const Assist &assist)
{
    if (key.type == Key::Type::Boolean)
        return {"YES", "NO"};
    QStringList values;
    const Config &config = *assist.config;
    if (key.name == "NodeName" && grammarOf(assist.file) == mainFile) {
        values.append("DEFAULT");
    } else if (takesNodes(key)) {
        if (kind == "PartitionName")
            values = QStringList("ALL") + config.nodeSets.keys();
        for (const NodeLine &line : config.nodeLines)
            values += line.names;
    } else if (key.name == "Alternate" || key.name == "SuspendExcParts") {
        for (const Partition &partition : config.partitions)
            values.append(partition.name);
    } else if (key.name.startsWith("Feature")) {
        for (const NodeLine &line : config.nodeLines)
            values += line.settings.value("Feature").split(u',', Qt::SkipEmptyParts);
    } else if (key.form != Key::Form::Range) {
        for (const Word &word : key.words) {
            if (word.lifetime.includes(assist.release))
                values.append(QString(word.text).remove(u'*'));
        }
    }
    return values;
}

QString describeNodes(const QString &list, const Assist &assist)
{
    const auto items = expandHostList(list, HostSuffix::Allowed);
    if (!items)
        return {};
    QSet<QString> nodes;
    for (const QString &item : *items) {
        const QStringList members =
            item == "ALL" ? assist.config->nodeIndex.keys() : assist.config->nodeSets.value(item, {item});
        nodes += toSet(members);
    }
    QMap<QString, int> counts;
    for (const QString &node : std::as_const(nodes))
        ++counts[assist.ownerOf ? assist.ownerOf(node) : QString()];
    QStringList lines{Tr::tr("%Ln node(s)", nullptr, int(nodes.size()))};
    for (const auto &[owner, count] : counts.asKeyValueRange()) {
        if (assist.ownerOf)
            lines.append(owner.isEmpty() ? Tr::tr("%Ln in no tenant", nullptr, count)
                                         : Tr::tr("%Ln in %1", nullptr, count).arg(owner));
    }
    return lines.join(u'\n');
}

} // namespace

Assist::Completions Assist::complete(const QString &statement, int position) const
{
    static const QRegularExpression underCursor(R"((?:^|\s)(?:(\w+)=(?:\S*,)?)?([\w/.:-]*)$)");
    const QString before = statement.first(position);
    const auto match = underCursor.match(before, std::max<qsizetype>(0, before.lastIndexOf(u' ')));
    if (!match.hasMatch() || before.contains(u'#'))
        return {};
    const QString grammar = grammarOf(file);
    const Statement parsed = parseStatements(file, statement, Dialect::Template).value(0);
    const QString kind = recordKind(grammar, parsed, int(match.capturedStart(match.hasCaptured(1) ? 1 : 2)));

    QStringList candidates;
    if (!match.hasCaptured(1)) {
        for (const Key *key : KeyTable::instance().keys(grammar, kind, release)) {
            if (!release.isAtLeast(key->deprecated) && !parsed.find(QLatin1String(key->name.toLatin1())))
                candidates.append(key->name + u'=');
        }
    } else if (const Key *key = KeyTable::instance().find(grammar, kind, match.captured(1))) {
        candidates = valuesFor(*key, kind, *this);
    }
    const QString typed = match.captured(2);
    QStringList choices = candidates.filter(typed, Qt::CaseInsensitive);
    choices.removeDuplicates();
    std::stable_partition(choices.begin(), choices.end(),
                          [&typed](const QString &choice) { return choice.startsWith(typed, Qt::CaseInsensitive); });
    return {int(typed.size()), choices.mid(0, maxChoices)};
}

QString Assist::explain(const QString &statement, int position) const
{
    const QString grammar = grammarOf(file);
    const Statement parsed = parseStatements(file, statement, Dialect::Template).value(0);
    for (const Pair &pair : parsed.pairs) {
        const Key *key =
            KeyTable::instance().find(grammar, recordKind(grammar, parsed, pair.nameSpan.start), pair.name);
        if (!key || !pair.span().touches(position))
            continue;
        if (takesNodes(*key) && pair.valueSpan.touches(position) && !pair.opaque && pair.value != "DEFAULT")
            return describeNodes(pair.value, *this);
        QStringList lines{Tr::tr("%1 takes %2.").arg(key->name, key->typeText()), Tr::tr(qUtf8Printable(key->help))};
        if (key->lifetime.first.isKnown())
            lines.append(Tr::tr("From Slurm %1.").arg(key->lifetime.first.text()));
        if (key->lifetime.removed.isKnown())
            lines.append(Tr::tr("Gone in Slurm %1.").arg(key->lifetime.removed.text()));
        lines.removeAll(QString());
        return lines.join(u'\n');
    }
    return {};
}

QString starterFile(const QString &name, const Config &config)
{
    const QString nodes = foldHostList(config.nodeIndex.keys());
    if (name == "topology.conf") {
        return "# Read when slurm.conf has TopologyPlugin=topology/tree.\n"
               "# A switch has either Nodes or Switches below it.\n"
               "SwitchName=leaf0 Nodes=" +
               nodes + "\nSwitchName=top Switches=leaf0\n";
    }
    if (name == "gres.conf") {
        return "# slurm.conf needs GresTypes=gpu, and Gres=gpu:4 on the nodes' own lines.\n"
               "# NodeName=" +
               nodes + " Name=gpu File=/dev/nvidia[0-3]\n";
    }
    return "# Applies when slurm.conf has TaskPlugin=task/cgroup.\n"
           "ConstrainCores=yes\nConstrainDevices=yes\nConstrainRAMSpace=yes\n";
}

} // namespace tenure::slurm
