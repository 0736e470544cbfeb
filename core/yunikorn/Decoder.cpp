#include "Decoder.h"

#include "base/Tr.h"

#include <cmath>

namespace tenure::yunikorn {

namespace {

QJsonValue typedValue(const YamlNode &node)
{
    const bool isTyped = node.style == YamlNode::Style::Plain && !node.tag.endsWith(u":str");
    return isTyped ? plainScalar(node.text) : node.text;
}

} // namespace

std::optional<bool> truthOf(const YamlNode &node)
{
    // The older words, such as yes, count even in quotes.
    const bool isOlderWord = node.text.size() <= 3;
    const QJsonValue value = isOlderWord ? plainScalar(node.text) : typedValue(node);
    return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
}

const YamlNode *givenValue(const YamlNode *node)
{
    if (!node)
        return nullptr;
    const YamlNode &value = node->resolved();
    const bool mayBeNull = value.text.isEmpty() || value.text == u"~" || value.text.size() == 4;
    return value.kind == YamlNode::Kind::Scalar && mayBeNull && typedValue(value).isNull() ? nullptr : &value;
}

Decoder::Entry Decoder::Object::operator[](QStringView key) const
{
    const auto found = std::ranges::find(entries, key, &Entry::key);
    return found == entries.end() ? Entry() : *found;
}

void Decoder::mistyped(const Entry &entry, const QString &sentence)
{
    m_report.error("wrong-type", entry.line, sentence.arg(entry.key));
}

bool Decoder::expect(const Entry &entry, YamlNode::Kind kind)
{
    if (!entry.node || entry.node->kind == kind)
        return entry.node != nullptr;
    if (kind == YamlNode::Kind::List)
        mistyped(entry, Tr::tr("“%1” takes a list. Put its items in [ ], or begin each with a dash."));
    else if (kind == YamlNode::Kind::Mapping)
        mistyped(entry, Tr::tr("Keys with values are expected here, in “%1”."));
    else
        mistyped(entry, Tr::tr("A single value is expected here, in “%1”, not a list or a mapping."));
    return false;
}

void Decoder::forEachItem(const Entry &entry, const std::function<void(const Entry &, int)> &visit)
{
    if (!expect(entry, YamlNode::Kind::List))
        return;
    int index = 0;
    for (const YamlNode *item : entry.node->children) {
        if (const YamlNode *value = givenValue(item))
            visit({value, item->line, entry.key}, index);
        ++index;
    }
}

std::vector<Decoder::Entry> Decoder::pairs(const Entry &entry)
{
    std::vector<Entry> all;
    if (!expect(entry, YamlNode::Kind::Mapping))
        return all;
    const auto take = [&all](const YamlNode *key, const YamlNode *value) {
        all.push_back({givenValue(value), key->line, key->resolved().text});
    };
    const std::vector<const YamlNode *> &children = entry.node->children;
    all.reserve(children.size() / 2);
    for (size_t i = 0; i < children.size(); i += 2)
        take(children[i], children[i + 1]);

    std::ranges::sort(all, {}, [](const Entry &pair) { return std::pair(pair.key, pair.line); });
    for (size_t i = 1; i < all.size(); ++i) {
        if (all[i].key == all[i - 1].key) {
            m_report.error("repeated-key", all[i].line,
                           Tr::tr("The key “%1” is given twice. Remove one of them.").arg(all[i].key));
        }
    }
    if (std::ranges::any_of(children, &YamlNode::isMergeKey)) {
        all.clear();
        for (const YamlEntry &pair : m_tree.entries(*entry.node))
            take(pair.key, pair.value);
    }
    return all;
}

Decoder::Object Decoder::object(const Entry &entry, std::span<const QStringView> keys)
{
    Object read{pairs(entry)};
    for (const Entry &pair : read.entries) {
        if (std::ranges::find(keys, pair.key) != keys.end())
            continue;
        QStringList known;
        std::ranges::transform(keys, std::back_inserter(known), &QStringView::toString);
        const QString lower = pair.key.toString().toLower();
        m_report.error("unknown-key", pair.line,
                       known.contains(lower)
                           ? Tr::tr("YuniKorn does not know the key “%1”. Write “%2”.").arg(pair.key, lower)
                           : Tr::tr("This release of YuniKorn does not know the key “%1” here. It knows %2.")
                                 .arg(pair.key, known.join(", ")));
    }
    return read;
}

Text Decoder::text(const Entry &entry)
{
    return {expect(entry, YamlNode::Kind::Scalar) ? entry.node->text : QString(), entry.line};
}

QList<Text> Decoder::texts(const Entry &entry)
{
    QList<Text> all;
    forEachItem(entry, [&](const Entry &item, int) { all.append(text(item)); });
    return all;
}

QMap<QString, Text> Decoder::textMap(const Entry &entry)
{
    QMap<QString, Text> all;
    for (const Entry &pair : pairs(entry))
        all.insert(pair.key.toString(), text(pair));
    return all;
}

bool Decoder::flag(const Entry &entry)
{
    if (!expect(entry, YamlNode::Kind::Scalar))
        return false;
    const std::optional<bool> value = truthOf(*entry.node);
    if (!value)
        mistyped(entry, Tr::tr("“%1” takes true or false, without quotes."));
    return value.value_or(false);
}

Count Decoder::count(const Entry &entry)
{
    if (!expect(entry, YamlNode::Kind::Scalar))
        return {};
    const double real = typedValue(*entry.node).toDouble(-1);
    if (real < 0 || real > 0x1p64) {
        mistyped(entry, Tr::tr("“%1” takes a whole number from 0, without quotes."));
        return {};
    }
    const quint64 whole = real < 0x1p64 ? quint64(real) : std::numeric_limits<quint64>::max();
    if (real != std::floor(real)) {
        m_report.warning("fraction-dropped", entry.line,
                         Tr::tr("YuniKorn drops the fraction and reads this as %1.").arg(whole));
    }
    return {whole, entry.line};
}

double Decoder::number(const Entry &entry)
{
    if (!expect(entry, YamlNode::Kind::Scalar))
        return 0;
    const QJsonValue value = typedValue(*entry.node);
    if (!value.isDouble())
        mistyped(entry, Tr::tr("“%1” takes a number, without quotes."));
    return value.toDouble();
}

} // namespace tenure::yunikorn
