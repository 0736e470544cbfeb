#include "YamlTree.h"

#include "Tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QScopeGuard>

#include <deque>
#include <map>

#include <yaml.h>

namespace tenure {
namespace {

constexpr qsizetype maxYamlSize = qsizetype(16) << 20;
constexpr int maxYamlDepth = 100;
constexpr qint64 maxYamlValues = 2'000'000;

QString fromLibyaml(const yaml_char_t *text, qsizetype size = -1)
{
    return text ? QString::fromUtf8(reinterpret_cast<const char *>(text), size) : QString();
}

YamlNode::Style styleOf(yaml_scalar_style_t style)
{
    switch (style) {
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return YamlNode::Style::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return YamlNode::Style::DoubleQuoted;
    case YAML_LITERAL_SCALAR_STYLE:
        return YamlNode::Style::Literal;
    case YAML_FOLDED_SCALAR_STYLE:
        return YamlNode::Style::Folded;
    default:
        return YamlNode::Style::Plain;
    }
}

/// The mappings that a merge key's value names, the weakest first.
std::vector<const YamlNode *> mergeSources(const YamlNode &value)
{
    if (!value.isList())
        return {&value.resolved()};
    std::vector<const YamlNode *> sources;
    sources.reserve(value.children.size());
    for (const YamlNode *item : value.children)
        sources.push_back(&item->resolved());
    std::ranges::reverse(sources);
    return sources;
}

/// Visits a mapping's entries so that of those with one key, the last visited counts.
void visitEntries(const YamlNode &mapping, MergeRule rule, const std::function<void(YamlEntry)> &visit)
{
    const auto pass = [&](bool inherited, bool own) {
        for (size_t i = 0; i + 1 < mapping.children.size(); i += 2) {
            const YamlEntry entry{mapping.children[i], mapping.children[i + 1]};
            if (!entry.key->isMergeKey() && own) {
                visit(entry);
            } else if (entry.key->isMergeKey() && inherited) {
                for (const YamlNode *source : mergeSources(*entry.value))
                    visitEntries(*source, rule, visit);
            }
        }
    };
    pass(true, rule == MergeRule::LaterWins);
    if (rule == MergeRule::OwnKeysWin)
        pass(false, true);
}

std::optional<qint64> goInteger(QStringView digits)
{
    const bool negative = digits.startsWith(u'-');
    if (negative || digits.startsWith(u'+'))
        digits = digits.sliced(1);
    int base = 10;
    if (digits.size() > 1 && digits.front() == u'0') {
        const qsizetype prefix = QStringView(u"xob").indexOf(digits[1].toLower());
        base = prefix < 0 ? 8 : std::array{16, 8, 2}.at(prefix);
        digits = digits.sliced(prefix < 0 ? 1 : 2);
    }
    const auto isDigit = [base](QChar c) { return QStringView(u"0123456789abcdef").first(base).contains(c.toLower()); };
    bool fits = false;
    const qint64 magnitude = std::ranges::all_of(digits, isDigit) ? digits.toLongLong(&fits, base) : 0;
    return fits ? std::optional(negative ? -magnitude : magnitude) : std::nullopt;
}

} // namespace

/// Makes nodes of libyaml's events.
class YamlTreeBuilder
{
public:
    YamlTreeBuilder(const QString &text, MergeRule rule)
    {
        m_tree.m_text = text;
        m_tree.m_rule = rule;
        m_tree.m_nodes = m_nodes;
        m_start = text.startsWith(QChar::ByteOrderMark) ? 1 : 0;
        for (int i = 0; i < text.size(); ++i) {
            if (text[i].isHighSurrogate())
                m_wide.push_back(i - m_start - int(m_wide.size()));
        }
    }

    Result<YamlTree> build()
    {
        const QByteArray bytes = QStringView(m_tree.m_text).sliced(m_start).toUtf8();
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        const auto deleteParser = qScopeGuard([&parser] { yaml_parser_delete(&parser); });
        yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char *>(bytes.constData()), bytes.size());
        while (true) {
            yaml_event_t event;
            if (!yaml_parser_parse(&parser, &event))
                return failure(parser, bytes);
            const auto deleteEvent = qScopeGuard([&event] { yaml_event_delete(&event); });
            if (event.type == YAML_STREAM_END_EVENT)
                return m_tree;
            if (const QString refusal = accept(event); !refusal.isEmpty())
                return unreadableYaml(qsizetype(event.start_mark.line) + 1, refusal);
        }
    }

private:
    /// What a node amounts to once its aliases are expanded.
    struct Measured {
        YamlNode *node = nullptr;
        qint64 values = 1;
        int depth = 0;
    };

    Error failure(const yaml_parser_t &parser, const QByteArray &bytes) const
    {
        const QString problem = QString::fromUtf8(parser.problem);
        if (parser.error == YAML_READER_ERROR)
            return unreadableYaml(bytes.left(qsizetype(parser.problem_offset)).count('\n') + 1, problem);
        const int at = offset(parser.problem_mark);
        if (QStringView(m_tree.m_text).mid(at, 1) == u"\t")
            return unreadableYaml(qsizetype(parser.problem_mark.line) + 1, Tr::tr("it is indented with a tab"));
        // An unclosed quote or bracket, or a key without its colon, shows only further down.
        const bool startsEarlier = parser.context && (at == m_tree.m_text.size() || problem.contains("expected ':'") ||
                                                      problem.contains("expected ','"));
        const yaml_mark_t &mark = startsEarlier ? parser.context_mark : parser.problem_mark;
        return unreadableYaml(qsizetype(mark.line) + 1,
                              parser.context ? problem + u' ' + QString::fromUtf8(parser.context) : problem);
    }

    /// libyaml counts code points.
    int offset(const yaml_mark_t &mark) const
    {
        const auto wider = std::ranges::lower_bound(m_wide, int(mark.index)) - m_wide.begin();
        return std::min(m_start + int(mark.index + wider), int(m_tree.m_text.size()));
    }

    YamlNode &add(const yaml_event_t &event, YamlNode::Kind kind, const yaml_char_t *anchor, const yaml_char_t *tag)
    {
        YamlNode &node = m_nodes->emplace_back();
        node.kind = kind;
        node.anchor = fromLibyaml(anchor);
        node.tag = fromLibyaml(tag);
        node.begin = offset(event.start_mark);
        node.end = offset(event.end_mark);
        node.line = int(event.start_mark.line) + 1;
        node.column = int(event.start_mark.column) + 1;
        if (anchor)
            m_anchors.insert(node.anchor, {&node, 0, 0});
        return node;
    }

    /// Gives the reason for refusing the event, if there is one.
    QString accept(const yaml_event_t &event)
    {
        const auto &data = event.data;
        switch (event.type) {
        case YAML_SCALAR_EVENT:
            return acceptScalar(event);
        case YAML_ALIAS_EVENT:
            return acceptAlias(event);
        case YAML_MAPPING_START_EVENT:
            return open(add(event, YamlNode::Kind::Mapping, data.mapping_start.anchor, data.mapping_start.tag),
                        data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
        case YAML_SEQUENCE_START_EVENT:
            return open(add(event, YamlNode::Kind::List, data.sequence_start.anchor, data.sequence_start.tag),
                        data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
        case YAML_MAPPING_END_EVENT:
        case YAML_SEQUENCE_END_EVENT: {
            const Measured closed = m_open.takeLast();
            const bool hasBracket = event.end_mark.index > event.start_mark.index;
            closed.node->end = hasBracket ? offset(event.end_mark) : closed.node->children.back()->end;
            return attach(closed);
        }
        default:
            return {};
        }
    }

    QString acceptScalar(const yaml_event_t &event)
    {
        YamlNode &node = add(event, YamlNode::Kind::Scalar, event.data.scalar.anchor, event.data.scalar.tag);
        node.text = fromLibyaml(event.data.scalar.value, qsizetype(event.data.scalar.length));
        node.style = styleOf(event.data.scalar.style);
        if (node.style == YamlNode::Style::Literal || node.style == YamlNode::Style::Folded) {
            // The mark is behind all blank lines, of which only a `|+` block owns any.
            const bool ownsBlankLines = node.text.endsWith(u"\n\n") || node.text == u"\n";
            for (int breaks = 0; m_tree.m_text.at(node.end - 1).isSpace() && (!ownsBlankLines || breaks == 0);)
                breaks += m_tree.m_text.at(--node.end) == u'\n' ? 1 : 0;
        }
        return attach({&node});
    }

    QString acceptAlias(const yaml_event_t &event)
    {
        const QString name = fromLibyaml(event.data.alias.anchor);
        const Measured anchored = m_anchors.value(name);
        if (!anchored.node) {
            return Tr::tr("“*%1” is an alias, but no anchor above has that name; text that begins with * needs quotes")
                .arg(name);
        }
        if (anchored.values == 0)
            return Tr::tr("the anchor “%1” contains itself").arg(name);
        YamlNode &node = add(event, YamlNode::Kind::Alias, nullptr, nullptr);
        node.target = anchored.node;
        m_tree.m_aliases.append(&node);
        m_values += anchored.values - 1;
        return attach({&node, anchored.values, anchored.depth});
    }

    QString open(YamlNode &node, bool flow)
    {
        node.style = flow ? YamlNode::Style::Flow : YamlNode::Style::Block;
        m_open.append({&node, 1, 1});
        return m_open.size() > maxYamlDepth ? tooDeep() : QString();
    }

    static QString tooDeep() { return Tr::tr("it nests more than %1 levels deep").arg(maxYamlDepth); }

    QString attach(const Measured &child)
    {
        YamlNode &node = *child.node;
        if (++m_values > maxYamlValues)
            return Tr::tr("its aliases expand to more than %L1 values").arg(maxYamlValues);
        if (m_open.size() + child.depth > maxYamlDepth)
            return tooDeep();
        if (!node.anchor.isEmpty() && m_anchors.value(node.anchor).node == &node)
            m_anchors.insert(node.anchor, child);
        if (m_open.isEmpty()) {
            if (node.kind != YamlNode::Kind::Scalar || node.begin < node.end)
                m_tree.m_documents.append(&node);
            m_anchors.clear();
            return {};
        }
        Measured &parent = m_open.last();
        parent.values += child.values;
        parent.depth = std::max(parent.depth, child.depth + 1);
        node.parent = parent.node;
        auto &siblings = parent.node->children;
        siblings.push_back(&node);
        if (!parent.node->isMapping())
            return {};
        if (siblings.size() % 2 == 1)
            return node.resolved().kind == YamlNode::Kind::Scalar ? QString() : Tr::tr("a key is not a single value");
        const YamlNode &key = *siblings[siblings.size() - 2];
        // libyaml marks the missing value of `? key` at whatever comes next.
        if (node.begin == node.end && parent.node->style == YamlNode::Style::Block &&
            !QStringView(m_tree.m_text).first(node.begin).endsWith(u':'))
            node.begin = node.end = key.end;
        if (key.isMergeKey() && !std::ranges::all_of(mergeSources(node), &YamlNode::isMapping))
            return Tr::tr("“<<” takes a mapping, or a list of mappings");
        return {};
    }

    YamlTree m_tree;
    std::shared_ptr<std::deque<YamlNode>> m_nodes = std::make_shared<std::deque<YamlNode>>();
    int m_start = 0;
    std::vector<int> m_wide; ///< The code points that take two QChars.
    QList<Measured> m_open;
    QHash<QString, Measured> m_anchors; ///< Without values while still open.
    qint64 m_values = 0;
};

Error unreadableYaml(qsizetype line, const QString &why)
{
    return {Error::Kind::Invalid, Tr::tr("Line %1: the YAML cannot be read: %2.").arg(QString::number(line), why)};
}

QString pathText(const YamlPath &path)
{
    QString text;
    for (const YamlKey &key : path) {
        if (key.isIndex())
            text += u'[' + QString::number(key.index) + u']';
        else
            text += text.isEmpty() ? key.name : u'.' + key.name;
    }
    return text;
}

Result<YamlTree> YamlTree::parse(const QString &text, MergeRule rule)
{
    if (text.size() > maxYamlSize)
        return Error(Error::Kind::Invalid, Tr::tr("The text is larger than the limit of 16 MiB."));
    return YamlTreeBuilder(text, rule).build();
}

QList<YamlEntry> YamlTree::entries(const YamlNode &mapping) const
{
    QHash<QStringView, YamlEntry> byKey;
    if (mapping.resolved().isMapping())
        visitEntries(mapping.resolved(), m_rule,
                     [&byKey](YamlEntry entry) { byKey[entry.key->resolved().text] = entry; });
    QList<YamlEntry> counting = byKey.values();
    std::ranges::sort(counting, {}, [](const YamlEntry &entry) { return entry.key->begin; });
    return counting;
}

YamlEntry YamlTree::find(const YamlNode &collection, const YamlKey &key) const
{
    const YamlNode &node = collection.resolved();
    YamlEntry found;
    if (node.isList() && key.isIndex() && size_t(key.index) < node.children.size()) {
        found.value = node.children[key.index];
    } else if (node.isMapping() && !key.isIndex()) {
        visitEntries(node, m_rule, [&](YamlEntry entry) {
            if (entry.key->resolved().text == key.name)
                found = entry;
        });
    }
    return found;
}

YamlEntry YamlTree::nearest(const YamlNode &root, const YamlPath &path) const
{
    YamlEntry entry{nullptr, &root};
    for (const YamlKey &key : path) {
        const YamlEntry next = find(*entry.value, key);
        if (!next)
            break;
        entry = next;
    }
    return entry;
}

QJsonValue YamlTree::value(const YamlNode &written) const
{
    const YamlNode &node = written.resolved();
    if (node.isMapping()) {
        // A QJsonObject is a sorted array, so any other order of insertion is quadratic.
        std::map<QStringView, const YamlNode *> sorted;
        visitEntries(node, m_rule, [&sorted](YamlEntry entry) { sorted[entry.key->resolved().text] = entry.value; });
        QJsonObject object;
        for (const auto &[key, member] : sorted)
            object.insert(key, value(*member));
        return object;
    }
    if (node.isList()) {
        QJsonArray array;
        for (const YamlNode *item : node.children)
            array.append(value(*item));
        return array;
    }
    static const QRegularExpression typing("^tag:yaml.org,2002:(int|float|bool|null)$");
    const bool typed = node.tag.isEmpty() ? node.style == YamlNode::Style::Plain : typing.match(node.tag).hasMatch();
    return typed ? plainScalar(node.text) : node.text;
}

QJsonValue plainScalar(const QString &text)
{
    static const QHash<QString, QJsonValue> words = [] {
        QHash<QString, QJsonValue> table;
        for (const char *word : {"y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"})
            table.insert(word, true);
        for (const char *word : {"n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF"})
            table.insert(word, false);
        for (const char *word : {"", "~", "null", "Null", "NULL"})
            table.insert(word, QJsonValue::Null);
        return table;
    }();
    if (text.isEmpty() || !QStringView(u"+-.0123456789").contains(text.front()))
        return text.size() > 5 ? QJsonValue(text) : words.value(text, text);

    const QString digits = text.front() == u'.' ? text : QString(text).remove(u'_');
    if (const auto integer = goInteger(digits))
        return *integer;
    static const QRegularExpression real(R"(^[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?\z)");
    bool fits = false;
    const double number = digits.toDouble(&fits);
    return fits && real.match(digits).hasMatch() ? QJsonValue(number) : QJsonValue(text);
}

} // namespace tenure
