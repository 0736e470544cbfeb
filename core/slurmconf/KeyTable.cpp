#include "KeyTable.h"

#include "base/TextFile.h"
#include "base/Tr.h"

namespace tenure::slurm {
namespace {

/// Each table begins with the columns file, kind of line and key.
QList<QStringList> tableRows(const QString &name)
{
    QList<QStringList> rows;
    const auto text = readTextFile(":/slurm/" + name);
    const QStringList lines = text->split(u'\n', Qt::SkipEmptyParts).sliced(1);
    for (const QString &line : lines)
        rows.append(line.split(u'\t'));
    return rows;
}

/// `names` are in the order of the enumeration.
template <typename Enum>
Enum enumNamed(const QStringList &names, const QString &name)
{
    Q_ASSERT(names.contains(name));
    return Enum(names.indexOf(name));
}

Release tableRelease(QString cell)
{
    return Release::parse(cell == "yes" ? "22.05" : cell.remove("<="));
}

/// "word", "word>23.02" (from that release) or "word<23.11" (before it).
Word tableWord(const QString &cell)
{
    const auto bound = [&cell](QChar sign) { return Release::parse(cell.section(sign, 1).left(5)); };
    return {cell.section(u'<', 0, 0).section(u'>', 0, 0), {bound(u'>'), bound(u'<')}};
}

} // namespace

QString Key::typeText() const
{
    if (form == Form::Range && words.size() > 1)
        return Tr::tr("a whole number from %1 to %2").arg(words[0].text, words[1].text);
    if (form == Form::Range)
        return Tr::tr("a whole number from %1").arg(words[0].text);
    switch (type) {
    case Type::Boolean:
        return Tr::tr("yes or no");
    case Type::Float:
        return Tr::tr("a number");
    case Type::UInt16:
        return Tr::tr("a whole number up to 65535");
    case Type::UInt32:
    case Type::UInt64:
        return Tr::tr("a whole number");
    case Type::Record:
        return Tr::tr("a name, followed by its settings");
    case Type::Text:
        break;
    }
    switch (form) {
    case Form::OneOf:
        return Tr::tr("a keyword");
    case Form::ListOf:
    case Form::Options:
        return Tr::tr("keywords separated by commas");
    case Form::Plugin:
        return Tr::tr("a plugin");
    case Form::Plugins:
        return Tr::tr("plugins separated by commas");
    case Form::Time:
        return Tr::tr("a time: minutes, hours:minutes:seconds, days-hours or INFINITE");
    case Form::Level:
        return Tr::tr("a log level");
    case Form::Ports:
        return Tr::tr("a port or a range of ports");
    case Form::Free:
    case Form::Range:
        break;
    }
    return Tr::tr("text");
}

KeyTable::KeyTable()
{
    for (const QStringList &row : tableRows("keys.tsv")) {
        Key *key = entry(row);
        key->name = row[2];
        key->type =
            enumNamed<Key::Type>({"string", "boolean", "float", "uint16", "uint32", "uint64", "record"}, row[3]);
        key->lifetime = {tableRelease(row[4]), tableRelease(row[5])};
        key->deprecated = tableRelease(row[6]);
        key->repeatableFrom = tableRelease(row[7]);
    }
    for (const QStringList &row : tableRows("values.tsv")) {
        Key *key = entry(row);
        key->form = enumNamed<Key::Form>(
            {"free", "one", "list", "plugin", "plugins", "options", "time", "level", "ports", "range"}, row[3]);
        key->effect = enumNamed<Effect>({"stops", "logs", "silent"}, row[4]);
        for (const QString &cell : row.value(5).split(u' ', Qt::SkipEmptyParts))
            key->words.append(tableWord(cell));
    }
    for (const QStringList &row : tableRows("help.tsv"))
        entry(row)->help = row[3];
}

Key *KeyTable::entry(const QStringList &row)
{
    return &m_scopes[{row[0], row[1] == "global" ? QString() : row[1]}][{row[2]}];
}

const KeyTable &KeyTable::instance()
{
    static const KeyTable table;
    return table;
}

const Key *KeyTable::find(const QString &file, const QString &kind, const QString &name) const
{
    const auto scope = m_scopes.constFind({file, kind});
    if (scope == m_scopes.cend())
        return nullptr;
    const auto key = scope->constFind({name});
    return key == scope->cend() ? nullptr : &*key;
}

QList<const Key *> KeyTable::keys(const QString &file, const QString &kind, Release release) const
{
    QList<const Key *> keys;
    if (const auto scope = m_scopes.constFind({file, kind}); scope != m_scopes.cend()) {
        for (const Key &key : *scope) {
            if (key.lifetime.includes(release))
                keys.append(&key);
        }
    }
    std::ranges::sort(keys, {}, &Key::name);
    return keys;
}

} // namespace tenure::slurm
