#include "Mutator.h"

#include "slurmconf/Config.h"

#include <QRegularExpression>

namespace tenure::test {
namespace {

using slurm::Key;

bool dependsOnMachine(const QString &text)
{
    static const QRegularExpression pattern(
        R"(^(Slurm(ctld|d)?(User|Host|Addr)|Auth|Cred|Crypto|StateSave|Control|Backup|Plug|Frontend|AccountingStorageType|)"
        R"(JobComp|BurstBuffer|AcctGather|SwitchType|Cgroup(Plugin|Mountpoint)|(Allow|Deny)(Groups|Qos)|QOS|Bcast|NodeAddr|)"
        R"(NodeHostname|\w*(Prog|Program|log|logSlurmctld|File)\b))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(text).hasMatch();
}

/// Free text that Slurm hands to a plugin, which has rules of its own.
bool isUnchecked(const Key &key)
{
    static const QStringList checked{"Nodes",     "Feature", "Features", "Reason",
                                     "Alternate", "Port",    "Switches", "ClusterName"};
    return key.type == Key::Type::Text && key.form == Key::Form::Free && !checked.contains(key.name);
}

} // namespace

QString Mutator::garbled(QString text)
{
    const int at = below(text.size() + 1);
    switch (below(4)) {
    case 0:
        return text.remove(at, 1);
    case 1:
        return text.replace(at, 1, text.mid(at, 1).toUpper());
    default:
        return text.insert(at, anyOf({" ", " ", "\t", "=", "#", "\\", "\"", ",", "[", "]", "-", "+", "0", "x", ":"}));
    }
}

QString Mutator::valueFor(const Key &key)
{
    if (key.form == Key::Form::Time)
        return anyOf(
            {"30", "1:30", "2:00:00", "1-12", "1-0:30", "7-00:00:00", "UNLIMITED", "-1", "2h", "1-", "1:2:3:4", "1.5"});
    if (key.type == Key::Type::Boolean)
        return anyOf({"YES", "no", "True", "0", "UP", "on", "Y", "2"});
    if (key.type != Key::Type::Text)
        return anyOf({"0", "1", "2", "4", "16", "64", "100", "010", "0x20", "+8", "65533", "70000", "4k", "2G", "-1",
                      "1.5", "INFINITE"});
    if (key.name == "Nodes" || key.name == "Switches")
        return anyOf({"ALL", "all", "\"\"", "nid000001", "nid[000001-000002]", "nid[1-2]", "nid00000[1,3]", "nid000009",
                      "leaf0", "nid[2-1]", "ALL,nid000001"});
    if (key.words.isEmpty())
        return anyOf({"a", "a,b", "\"a b\"", "7000", "7000-7003", "workq"});
    const auto word = [&] { return QString(key.words[below(key.words.size())].text).replace('*', anyOf({"", "2"})); };
    return below(3) == 0 ? word() + ',' + word() : word();
}

QString Mutator::pairFor(const QString &grammar, const QString &kind)
{
    QList<const Key *> keys =
        slurm::KeyTable::instance().keys(grammar, kind, below(10) == 0 ? slurm::Release() : slurm::Release(22, 5));
    keys.removeIf([](const Key *key) {
        return key->type == Key::Type::Record || dependsOnMachine(key->name) || isUnchecked(*key);
    });
    if (keys.isEmpty())
        return "Unknown=1";
    const Key &key = *keys[below(keys.size())];
    const QString pair = key.name + '=' + valueFor(key);
    return below(6) == 0 ? garbled(pair) : pair;
}

void Mutator::mutate(QStringList &lines, const QString &grammar)
{
    const int at = below(lines.size());
    const QString line = lines[at];
    const Key *first = slurm::KeyTable::instance().find(grammar, {}, line.section('=', 0, 0).trimmed());
    const int choice = dependsOnMachine(line.trimmed()) ? 0 : below(12);
    if (choice < 3) {
        lines.insert(at, pairFor(grammar, {}));
    } else if (choice < 6) {
        const QStringList records =
            lines.filter(QRegularExpression("^(NodeName|PartitionName|NodeSet|SwitchName|DownNodes)="));
        const QString record = records.isEmpty() ? line : anyOf(records);
        lines[lines.indexOf(record)] += ' ' + pairFor(grammar, record.section('=', 0, 0));
    } else if (choice < 9) {
        lines[at] = garbled(line);
    } else if (choice == 9) {
        lines.removeAt(at);
    } else if (choice == 10) {
        lines.insert(below(lines.size()), line);
    } else if (first && line.contains(' ')) {
        lines[at].replace(line.lastIndexOf(' '), 1, anyOf({" \\\n ", "\\\n", "\n", " \\ # note\n", " \\\n\n"}));
    }
}

slurm::Files Mutator::mutated(slurm::Files files)
{
    for (int count = 1 + below(2); count > 0; --count) {
        const QString name = anyOf(files.keys());
        QStringList lines = files[name].split('\n');
        mutate(lines, slurm::grammarOf(name));
        files[name] = lines.join('\n');
    }
    return files;
}

} // namespace tenure::test
