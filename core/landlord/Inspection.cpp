#include "Inspection.h"

#include "base/Spelling.h"
#include "base/Tr.h"

#include <QFileInfo>

namespace tenure::landlord {

bool Spot::isSet() const
{
    if (!entry)
        return false;
    const YamlNode &node = entry.value->resolved();
    return node.style != YamlNode::Style::Plain || !node.tag.isEmpty() || !plainScalar(node.text).isNull();
}

QString Spot::name() const
{
    return pathText(path.last(std::min<qsizetype>(path.size(), !path.isEmpty() && path.last().isIndex() ? 2 : 1)));
}

Spot Inspection::at(const Spot &parent, const YamlKey &key) const
{
    const YamlEntry entry = parent.entry ? m_document.tree().find(*parent.entry.value, key) : YamlEntry();
    return {parent.path + YamlPath{key}, entry, entry ? (entry.key ? entry.key : entry.value) : parent.nearest};
}

QList<Spot> Inspection::members(const Spot &mapping)
{
    QList<Spot> spots;
    for (const YamlEntry &entry : m_document.tree().entries(*mapping.entry.value))
        spots.append({mapping.path + YamlPath{entry.key->resolved().text}, entry, entry.key});

    QHash<QString, const YamlNode *> counting;
    for (const Spot &spot : std::as_const(spots))
        counting.insert(spot.path.last().name, spot.entry.key);
    const YamlNode &node = mapping.entry.value->resolved();
    for (size_t i = 0; node.isMapping() && i < node.children.size(); i += 2) {
        const YamlNode *key = node.children[i];
        const QString &name = key->resolved().text;
        const YamlNode *winner = counting.value(name);
        if (key->isMergeKey() || winner == key)
            continue;
        const YamlPath path = mapping.path + YamlPath{name};
        if (winner->parent != &node) {
            const QJsonValue own = m_document.tree().value(*node.children[i + 1]);
            warn({path, {nullptr, key}}, "landlord.overridden-key",
                 Tr::tr("Helm ignores this “%1”, because the “<<” below it overrides it.").arg(name),
                 {Tr::tr("Move It Below"),
                  [path, own](yamledit::Document &document) { return document.set(path, own); }});
            continue;
        }
        const bool isTenant = mapping.path == YamlPath{"tenants"};
        const QString message = isTenant ? Tr::tr("Tenant %1 is also defined on line %2. Helm ignores all of that.")
                                         : Tr::tr("“%1” is also given on line %2. Helm ignores that one.");
        warn({path, {nullptr, winner}}, isTenant ? "landlord.duplicate-tenant" : "landlord.duplicate-key",
             message.arg(name, QString::number(key->line)),
             {Tr::tr("Remove the Ignored One"),
              [path](yamledit::Document &document) { return document.removeRepeats(path); }});
    }
    return spots;
}

bool Inspection::mapping(const Spot &spot, const QStringList &known, OtherKeys others)
{
    if (!spot.isSet())
        return false;
    if (!spot.entry.value->resolved().isMapping()) {
        error(spot, "landlord.wrong-type",
              spot.path.isEmpty() ? Tr::tr("A values file must be a mapping, with the key “tenants”.")
                                  : Tr::tr("“%1” must be a mapping of keys to values.").arg(spot.name()));
        return false;
    }
    for (const Spot &member : known.isEmpty() ? QList<Spot>() : members(spot)) {
        const QString &key = member.path.last().name;
        if (known.contains(key))
            continue;
        if (const QString meant = likeliest(key, known); !meant.isEmpty()) {
            warn(keyOf(member), "landlord.misspelt-key",
                 Tr::tr("“%1” has no effect: did you mean “%2”?").arg(key, meant),
                 at(spot, meant).entry ? Repair() : changeTo(keyOf(member), meant));
        } else if (others == OtherKeys::Ignored) {
            warn(keyOf(member), "landlord.unknown-key",
                 Tr::tr("“%1” has no effect here. The keys are: %2.").arg(key, known.join(", ")));
        }
    }
    return true;
}

QList<Spot> Inspection::list(const Spot &spot)
{
    if (!spot.isSet())
        return {};
    const YamlNode &node = spot.entry.value->resolved();
    if (!node.isList()) {
        const auto wrap = [path = spot.path](yamledit::Document &document) {
            return document.set(path, QJsonArray() << document.value(path));
        };
        error(spot, "landlord.wrong-type", Tr::tr("“%1” must be a list.").arg(spot.name()),
              {Tr::tr("Make It a List"), wrap});
        return {};
    }
    QList<Spot> items;
    for (int i = 0; i < int(node.children.size()); ++i) {
        if (const Spot item = at(spot, i); item.isSet())
            items.append(item);
        else
            error(item, "landlord.empty-item", Tr::tr("“%1” has an empty item.").arg(spot.name()), removal(item));
    }
    return items;
}

std::optional<QString> Inspection::text(const Spot &spot)
{
    const QJsonValue typed = value(spot);
    if (typed.isString())
        return typed.toString();
    if (typed.isBool() || typed.isDouble()) {
        const QString message = typed.isBool() ? Tr::tr("Helm reads %1 as the boolean %2, but “%3” must be text.")
                                               : Tr::tr("Helm reads %1 as the number %2, but “%3” must be text.");
        error(spot, "landlord.retyped", message.arg(spot.entry.value->resolved().text, scalarText(typed), spot.name()),
              quoting(spot));
    } else if (!typed.isNull()) {
        error(spot, "landlord.wrong-type", Tr::tr("“%1” must be text.").arg(spot.name()));
    }
    return std::nullopt;
}

std::optional<qint64> Inspection::integer(const Spot &spot)
{
    const QJsonValue typed = value(spot);
    if (typed.isDouble() && double(typed.toInteger()) == typed.toDouble())
        return typed.toInteger();
    bool isQuoted = false;
    const qint64 meant = typed.toString().toLongLong(&isQuoted);
    if (!typed.isNull()) {
        error(spot, "landlord.wrong-type", Tr::tr("“%1” must be a whole number, without quotes.").arg(spot.name()),
              isQuoted ? changeTo(spot, meant) : Repair());
    }
    return std::nullopt;
}

std::optional<QString> Inspection::word(const Spot &spot, const QStringList &words, const char *code,
                                        const std::optional<QString> &fallback)
{
    if (fallback ? !spot.isSet() : !require(spot))
        return fallback;
    const auto written = text(spot);
    if (!written || words.contains(*written))
        return written;
    if (written->isEmpty() && fallback)
        return fallback;
    const QString meant = likeliest(*written, words);
    error(spot, code, Tr::tr("“%1” cannot be “%2”. Choose one of %3.").arg(spot.name(), *written, words.join(", ")),
          meant.isEmpty() ? Repair() : changeTo(spot, meant));
    return std::nullopt;
}

bool Inspection::require(const Spot &spot)
{
    if (!spot.isSet())
        error(spot, "landlord.missing-key", Tr::tr("“%1” is missing.").arg(spot.name()));
    return spot.isSet();
}

void Inspection::error(const Spot &spot, const char *code, const QString &message, Repair repair)
{
    Place place{.target = m_file, .file = QFileInfo(m_file.name).fileName(), .field = pathText(spot.path), .line = 1};
    const bool isScalar = spot.entry && spot.entry.value->kind == YamlNode::Kind::Scalar;
    if (const YamlNode *node = isScalar ? spot.entry.value : spot.nearest) {
        place.line = node->line;
        if (!QStringView(m_document.text()).sliced(node->begin, node->end - node->begin).contains(u'\n')) {
            place.column = node->begin < node->end ? node->column : 0;
            place.length = node->end - node->begin;
        }
    }
    const QString tenant = spot.path.size() > 1 && spot.path.first().name == u"tenants" ? spot.path[1].name : QString();
    m_findings.append(
        {{.code = code, .message = message, .place = place, .fix = {repair.label, {}}}, tenant, repair.apply});
}

void Inspection::warn(const Spot &spot, const char *code, const QString &message, Repair repair)
{
    error(spot, code, message, std::move(repair));
    m_findings.last().problem.severity = Problem::Severity::Warning;
}

Repair Inspection::changeTo(const Spot &spot, const QJsonValue &value)
{
    return {Tr::tr("Change to %1").arg(scalarText(value)),
            [node = &spot.entry.value->resolved(), value](yamledit::Document &document) {
                return document.respell(*node, value);
            }};
}

Repair Inspection::quoting(const Spot &spot)
{
    return {Tr::tr("Add Quotes"), changeTo(spot, spot.entry.value->resolved().text).apply};
}

Repair Inspection::removal(const Spot &spot)
{
    return {Tr::tr("Remove It"),
            [path = spot.path](yamledit::Document &document) { return removeAndPrune(document, path); }};
}

} // namespace tenure::landlord
