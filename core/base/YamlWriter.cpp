#include "YamlWriter.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace tenure {
namespace {

bool needsEscape(QChar c)
{
    const char16_t code = c.unicode();
    return code < 0x20 || (code >= 0x7f && code <= 0xa0) || code == 0x2028 || code == 0x2029 || code == 0xfeff ||
           code >= 0xfffe;
}

bool canBePlain(const QString &text, bool inFlow)
{
    // Beyond the syntax: what other readers of YAML 1.1 take for a time, a date or infinity.
    static const QRegularExpression special(
        R"(^[-?:,\[\]{}#&*!|>'"%@` ]|: | #|[: ]$|^(<<|=)$|^\.\.\.|^\+?\.(?i:inf|nan)$|^\d[\d_]*:[\d:.]+$|^\d{4}-\d\d?-\d)");
    static const QRegularExpression flowIndicator(R"([,\[\]{}:?])");
    if (!plainScalar(text).isString())
        return false;
    // Most strings are names, which need no closer look.
    const auto fitsName = [](QChar c) { return c.isLetterOrNumber() || c == u'-'; };
    if (text.front().isLetter() && std::ranges::all_of(text, fitsName))
        return true;
    return !special.match(text).hasMatch() && !(inFlow && text.contains(flowIndicator));
}

QString stringText(const QString &text, YamlNode::Style style, bool inFlow)
{
    if (style != YamlNode::Style::DoubleQuoted && std::ranges::none_of(text, needsEscape)) {
        if (style == YamlNode::Style::SingleQuoted)
            return u'\'' + QString(text).replace(u'\'', "''") + u'\'';
        if (canBePlain(text, inFlow))
            return text;
    }
    QString quoted(u'"');
    for (const QChar c : text) {
        if (const qsizetype known = QStringView(u"\"\\\n\r\t").indexOf(c); known >= 0)
            quoted += u'\\' + QString(QStringView(u"\"\\nrt").at(known));
        else if (needsEscape(c))
            quoted += "\\u" + QString::number(c.unicode(), 16).rightJustified(4, u'0');
        else
            quoted += c;
    }
    return quoted + u'"';
}

QString keyText(const YamlFragment &child, bool inFlow, bool isJson)
{
    const auto style = isJson ? YamlNode::Style::DoubleQuoted : YamlNode::Style::Plain;
    return child.isMerge ? QStringLiteral("<<") : stringText(child.key, style, inFlow);
}

bool canBeLiteral(const QString &text)
{
    return text.contains(u'\n') && !text.front().isSpace() &&
           std::ranges::none_of(text, [](QChar c) { return needsEscape(c) && c != u'\n' && c != u'\t'; });
}

QString indented(const QStringList &lines, int column, const QString &lineEnd)
{
    QString text;
    for (const QString &line : lines)
        text += QString(line.isEmpty() ? 0 : column, u' ') + line + lineEnd;
    return text;
}

void appendLines(const YamlWriter &writer, QString &text, const YamlFragment &fragment, int column)
{
    if (!writer.needsLines(fragment))
        return;
    if (fragment.isString) {
        const QString body = fragment.text.chopped(fragment.text.endsWith(u'\n') ? 1 : 0);
        text += indented(body.split(u'\n'), column, writer.lineEnd);
        return;
    }
    const bool isList = fragment.kind == YamlNode::Kind::List;
    for (const YamlFragment &child : fragment.children) {
        if (writer.usesVerbatim && !child.verbatim.isEmpty()) {
            text += indented(child.verbatim, column, writer.lineEnd);
            continue;
        }
        const QString first = writer.head(child);
        const int inner = column + (isList ? 2 : writer.indentFor(child));
        const qsizetype start = text.size();
        if (isList && first.isEmpty()) {
            // The dash stands in the indent of the child's first line.
            appendLines(writer, text, child, inner);
            text[start + column] = u'-';
            continue;
        }
        text.resize(start + column, u' ');
        isList ? text.append(u'-') : text.append(keyText(child, false, false)).append(u':');
        if (!first.isEmpty())
            text.append(u' ').append(first);
        text += writer.lineEnd;
        appendLines(writer, text, child, inner);
    }
}

} // namespace

YamlFragment YamlFragment::of(const QJsonValue &value, const QStringList &keyOrder)
{
    YamlFragment fragment;
    if (value.isObject()) {
        fragment.kind = YamlNode::Kind::Mapping;
        const QJsonObject object = value.toObject();
        for (auto it = object.begin(); it != object.end(); ++it)
            fragment.children.emplace_back(of(it.value(), keyOrder)).key = it.key();
        std::ranges::sort(fragment.children, {}, [&keyOrder](const YamlFragment &child) {
            return std::pair(size_t(keyOrder.indexOf(child.key)), QStringView(child.key));
        });
    } else if (value.isArray()) {
        fragment.kind = YamlNode::Kind::List;
        const QJsonArray array = value.toArray();
        for (const auto &item : array)
            fragment.children.push_back(of(item, keyOrder));
    } else {
        fragment.isString = value.isString();
        fragment.text = value.isNull() || value.isUndefined() ? "null" : value.toVariant().toString();
    }
    return fragment;
}

YamlFragment YamlFragment::of(const YamlTree &tree, const YamlNode &written)
{
    const YamlNode &node = written.resolved();
    YamlFragment fragment{.kind = node.kind, .style = node.style};
    if (node.isMapping()) {
        for (const YamlEntry &entry : tree.entries(node))
            fragment.children.emplace_back(of(tree, *entry.value)).key = entry.key->resolved().text;
    } else if (node.isList()) {
        for (const YamlNode *item : node.children)
            fragment.children.push_back(of(tree, *item));
    } else {
        fragment.isString = tree.value(node).isString();
        fragment.text = fragment.isString || !node.text.isEmpty() ? node.text : "null";
    }
    return fragment;
}

YamlFragment YamlFragment::holding(YamlNode::Kind kind, YamlFragment child)
{
    YamlFragment collection{.kind = kind};
    collection.children.push_back(std::move(child));
    return collection;
}

bool YamlWriter::needsLines(const YamlFragment &fragment) const
{
    // A `|+` block swallows the blank lines that come to stand after it, so none is introduced.
    if (fragment.isString) {
        return usesLiterals && canBeLiteral(fragment.text) &&
               (fragment.style == YamlNode::Style::Literal || !fragment.text.endsWith(u"\n\n"));
    }
    return !fragment.children.empty() && fragment.style != YamlNode::Style::Flow;
}

QString YamlWriter::oneLine(const YamlFragment &fragment, bool inFlow) const
{
    if (fragment.isString)
        return stringText(fragment.text, isJson ? YamlNode::Style::DoubleQuoted : fragment.style, inFlow);
    if (fragment.kind == YamlNode::Kind::Scalar)
        return fragment.text;
    if (fragment.kind == YamlNode::Kind::Alias)
        return u'*' + fragment.text;
    QStringList entries;
    for (const YamlFragment &child : fragment.children)
        entries.append(flowEntry(fragment.kind, child));
    return QString(fragment.kind == YamlNode::Kind::List ? "[%1]" : "{%1}").arg(entries.join(", "));
}

QString YamlWriter::flowEntry(YamlNode::Kind parent, const YamlFragment &child) const
{
    return (parent == YamlNode::Kind::List ? QString() : keyText(child, true, isJson) + ": ") + oneLine(child, true);
}

QString YamlWriter::head(const YamlFragment &fragment) const
{
    if (!needsLines(fragment))
        return oneLine(fragment, false);
    if (!fragment.isString)
        return {};
    if (fragment.text.endsWith(u"\n\n"))
        return "|+";
    return fragment.text.endsWith(u'\n') ? "|" : "|-";
}

QString YamlWriter::lines(const YamlFragment &fragment, int column) const
{
    QString text;
    appendLines(*this, text, fragment, column);
    return text;
}

int YamlWriter::indentFor(const YamlFragment &fragment) const
{
    return fragment.kind == YamlNode::Kind::List ? listIndent : indent;
}

} // namespace tenure
