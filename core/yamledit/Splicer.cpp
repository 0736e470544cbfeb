#include "Splicer.h"

namespace tenure::yamledit {
namespace {

using Style = YamlNode::Style;

bool isBlockScalar(const YamlNode &node)
{
    return node.style == Style::Literal || node.style == Style::Folded;
}

bool isInFlow(const YamlNode &node)
{
    return node.parent && node.parent->style == Style::Flow;
}

int indexInParent(const YamlNode &node)
{
    const auto &siblings = node.parent->children;
    return int(std::ranges::find(siblings, &node) - siblings.begin()) / (node.parent->isMapping() ? 2 : 1);
}

QString spaced(const QString &word)
{
    return word.isEmpty() ? word : u' ' + word;
}

QString applySplices(QString text, Splices splices, int origin = 0)
{
    // From the end, so that the earlier positions still hold.
    std::ranges::sort(splices, std::greater(),
                      [](const Splice &splice) { return std::pair(splice.begin, splice.end); });
    for (const Splice &splice : std::as_const(splices))
        text.replace(splice.begin - origin, splice.end - splice.begin, splice.text);
    return text;
}

} // namespace

int entryCount(const YamlNode &collection)
{
    return int(collection.children.size()) / (collection.isMapping() ? 2 : 1);
}

YamlEntry entryAt(const YamlNode &collection, int index)
{
    if (collection.isList())
        return {nullptr, collection.children.at(index)};
    return {collection.children.at(2 * size_t(index)), collection.children.at(2 * size_t(index) + 1)};
}

Splicer::Splicer(const YamlTree &tree, YamlWriter writer) : m_text(tree.text()), m_writer(std::move(writer))
{
    if (const qsizetype first = m_text.indexOf(u'\n'); first > 0 && m_text.at(first - 1) == u'\r')
        m_writer.lineEnd = "\r\n";
    if (!m_text.isEmpty() && !m_text.endsWith(u'\n'))
        m_text += m_writer.lineEnd;
    bool knowsMappings = false;
    bool knowsLists = false;
    for (const YamlNode *root : tree.documents()) {
        learnIndentation(*root, knowsMappings, knowsLists);
        m_writer.isJson = root->style == Style::Flow && root->isMapping() && !root->children.empty() &&
                          root->children.front()->style == Style::DoubleQuoted;
    }
    if (!knowsLists)
        m_writer.listIndent = m_writer.indent;
}

void Splicer::learnIndentation(const YamlNode &node, bool &knowsMappings, bool &knowsLists)
{
    for (int i = 0; node.style == Style::Block && i < entryCount(node) && !(knowsMappings && knowsLists); ++i) {
        const auto [key, value] = entryAt(node, i);
        if (key && value->style == Style::Block && !std::exchange(value->isList() ? knowsLists : knowsMappings, true)) {
            const int indent = columnOf(entryBegin(*value, 0)) - columnOf(key->begin);
            (value->isList() ? m_writer.listIndent : m_writer.indent) = std::max(indent, value->isList() ? 0 : 1);
        }
        learnIndentation(*value, knowsMappings, knowsLists);
    }
}

QString Splicer::spliced(Splices splices) const
{
    return applySplices(m_text, std::move(splices));
}

QChar Splicer::at(int position) const
{
    return position >= 0 && position < m_text.size() ? m_text[position] : QChar();
}

int Splicer::lineBegin(int position) const
{
    const int begin = position == 0 ? 0 : int(m_text.lastIndexOf(u'\n', position - 1)) + 1;
    return begin == 0 && m_text.startsWith(QChar::ByteOrderMark) ? 1 : begin;
}

int Splicer::nextLine(int position) const
{
    const qsizetype found = m_text.indexOf(u'\n', position);
    return int(found < 0 ? m_text.size() : found + 1);
}

bool Splicer::beginsLine(int position) const
{
    return skipSpaces(lineBegin(position)) >= position;
}

bool Splicer::endsLine(int position) const
{
    return skipBlank(position) >= nextLine(position);
}

int Splicer::skipSpaces(int position) const
{
    while (at(position) == u' ' || at(position) == u'\t')
        ++position;
    return position;
}

/// Skips white space and comments.
int Splicer::skipBlank(int position) const
{
    while (QStringView(u" \t\r\n#").contains(at(position)))
        position = at(position) == u'#' ? nextLine(position) : position + 1;
    return position;
}

int Splicer::wordEnd(int position) const
{
    while (position < m_text.size() && !QStringView(u" \t\r\n,]}").contains(at(position)))
        ++position;
    return position;
}

/// Behind the node's anchor and tag.
int Splicer::propertiesEnd(const YamlNode &node) const
{
    int position = node.begin;
    for (const QString &property : {node.anchor, node.tag}) {
        if (!property.isEmpty())
            position = wordEnd(skipBlank(position));
    }
    return position;
}

/// At the key or its question mark, or at the dash.
int Splicer::entryBegin(const YamlNode &collection, int index) const
{
    const auto [key, value] = entryAt(collection, index);
    if (key) {
        int before = key->begin - 1;
        while (at(before) == u' ')
            --before;
        return at(before) == u'?' ? before : key->begin;
    }
    if (collection.style == Style::Flow)
        return value->begin;
    return index == 0 ? contentBegin(collection) : skipBlank(entryEnd(collection, index - 1));
}

int Splicer::entryEnd(const YamlNode &collection, int index) const
{
    const auto [key, value] = entryAt(collection, index);
    if (!key || value->begin < value->end)
        return value->end;
    const int colon = skipBlank(key->end);
    return at(colon) == u':' ? colon + 1 : key->end;
}

/// The comment of an entry is the lines directly above it that are indented as it is.
int Splicer::firstLineOf(const YamlNode &collection, int index, bool withComment) const
{
    const int begin = entryBegin(collection, index);
    const int floor = index > 0 ? entryEnd(collection, index - 1) : 1;
    int first = lineBegin(begin);
    while (withComment && first > floor) {
        const int above = skipSpaces(lineBegin(first - 1));
        if (at(above) != u'#' || columnOf(above) != columnOf(begin) || above < floor)
            break;
        first = lineBegin(above);
    }
    return first;
}

/// Comments below an entry belong to it while they are indented further.
int Splicer::lineAfter(const YamlNode &collection, int index) const
{
    const int column = columnOf(entryBegin(collection, index));
    int after = nextLine(entryEnd(collection, index));
    while (at(skipSpaces(after)) == u'#' && skipSpaces(after) - after > column)
        after = nextLine(after);
    return after;
}

bool Splicer::canGrow(const YamlNode &collection) const
{
    return !collection.isMapping() || collection.style != Style::Flow || at(contentBegin(collection)) == u'{';
}

Splices Splicer::replace(const YamlNode &node, YamlFragment value, const QString &anchor) const
{
    if (value.isString && !node.text.isEmpty())
        value.style = node.style;
    const QString properties = anchor.isEmpty() ? anchor : u'&' + anchor + u' ';
    const QString oneLine = properties + m_writer.oneLine(value, isInFlow(node));
    const bool needsLines = m_writer.needsLines(value) && !isInFlow(node);
    if (!node.parent) {
        if (!needsLines || value.isString)
            return {{node.begin, node.end, oneLine}};
        const QString lines = m_writer.lines(value, 0).chopped(lineEnd().size());
        return {{node.begin, node.end, beginsLine(node.begin) ? lines : lineEnd() + lines}};
    }
    const int index = indexInParent(node);
    if (isInFlow(node) && node.begin == node.end)
        return {{entryAt(*node.parent, index).key->end, entryEnd(*node.parent, index), ": " + oneLine}};
    if (!needsLines && node.begin < node.end && node.style != Style::Block && !isBlockScalar(node))
        return {{node.begin, node.end, oneLine}};
    return replaceInBlock(node, index, value, anchor);
}

/// A comment on the line of the key stays there.
Splices Splicer::replaceInBlock(const YamlNode &node, int index, const YamlFragment &value, const QString &anchor) const
{
    const YamlNode *key = entryAt(*node.parent, index).key;
    const int begin = entryBegin(*node.parent, index);
    const int lead = std::min(key ? skipBlank(key->end) + 1 : begin + 1, entryEnd(*node.parent, index));
    const int secondLine = nextLine(lead);
    const int content = std::min(contentBegin(node), node.end);

    int headEnd = node.end;
    int bodyBegin = nextLine(node.end);
    int column = columnOf(begin) + (key ? m_writer.indentFor(value) : 2);
    if (content >= secondLine) {
        headEnd = node.begin < secondLine ? std::min(propertiesEnd(node), lineBegin(content) - 1) : lead;
        bodyBegin = lineBegin(node.begin < secondLine ? content : node.begin);
    } else if (isBlockScalar(node)) {
        headEnd = wordEnd(content);
        bodyBegin = secondLine;
        if (value.isString && node.end > secondLine)
            column = std::max(columnOf(skipSpaces(secondLine)), columnOf(begin) + 1);
    }

    QString head = spaced(anchor.isEmpty() ? anchor : u'&' + anchor) + spaced(m_writer.head(value));
    QString body = m_writer.lines(value, column);
    if (!key && head.isEmpty()) {
        const qsizetype firstEnd = body.indexOf(lineEnd());
        head = spaced(body.first(firstEnd).trimmed());
        body.remove(0, firstEnd + lineEnd().size());
    }
    return {{lead, std::max(lead, headEnd), head}, {bodyBegin, nextLine(node.end), body}};
}

Splices Splicer::rename(const YamlNode &key, const QString &name) const
{
    const YamlFragment text{.style = key.style, .text = name, .isString = true};
    return {{contentBegin(key), key.end, m_writer.oneLine(text, isInFlow(key))}};
}

Splice Splicer::dropAnchor(const YamlNode &node) const
{
    const int begin = int(m_text.indexOf(u'&' + node.anchor, node.begin));
    const int end = begin + 1 + int(node.anchor.size());
    if (!endsLine(end))
        return {begin, skipSpaces(end), {}};
    return {at(begin - 1) == u' ' ? begin - 1 : begin, end, {}};
}

Splices Splicer::append(const YamlFragment &root) const
{
    const int end = int(m_text.size());
    return {{end, end, root.children.empty() ? m_writer.oneLine(root, false) + lineEnd() : m_writer.lines(root, 0)}};
}

Splices Splicer::insert(const YamlNode &collection, int index, const YamlFragment &entries) const
{
    if (collection.style == Style::Flow)
        return insertInFlow(collection, index, entries);
    const int first = entryBegin(collection, 0);
    const int column = columnOf(first);
    const QString lines = m_writer.lines(entries, column);
    if (index == 0 && !beginsLine(first))
        return {{first, first, lines.sliced(column) + QString(column, u' ')}};
    const int position = index == 0 ? firstLineOf(collection, 0, true) : lineAfter(collection, index - 1);
    return {{position, position, lines}};
}

Splices Splicer::insertInFlow(const YamlNode &collection, int index, const YamlFragment &entries) const
{
    const int count = entryCount(collection);
    const int bracket = contentBegin(collection);
    // `[]` and `{}` are how a block says that it is empty.
    if (count == 0 && !isInFlow(collection) && collection.end <= nextLine(bracket))
        return replace(collection, entries, collection.anchor);

    QStringList texts;
    for (const YamlFragment &child : entries.children)
        texts.append(m_writer.flowEntry(entries.kind, child));
    const QString text = texts.join(", ");
    if (count == 0)
        return {{bracket + 1, bracket + 1, text}};

    const int neighbour = entryBegin(collection, std::min(index, count - 1));
    const QString margin = m_text.sliced(lineBegin(neighbour), columnOf(neighbour));
    if (index < count)
        return {{neighbour, neighbour, text + u',' + (beginsLine(neighbour) ? lineEnd() + margin : " ")}};
    const int end = entryEnd(collection, count - 1);
    const QString comma = at(end - 1) == u':' ? " ," : ",";
    const bool hasComma = at(skipSpaces(end)) == u',';
    if (!beginsLine(neighbour) || !endsLine(hasComma ? skipSpaces(end) + 1 : end))
        return {{end, end, comma + u' ' + text}};
    return {{end, end, hasComma ? QString() : comma},
            {nextLine(end), nextLine(end), margin + text + (hasComma ? "," : "") + lineEnd()}};
}

Splices Splicer::remove(const YamlNode &collection, int index, bool withComment) const
{
    if (collection.style == Style::Flow)
        return removeFromFlow(collection, index);
    const int begin = entryBegin(collection, index);
    if (entryCount(collection) == 1) {
        Splices splices = replace(collection, {.kind = collection.kind}, collection.anchor);
        if (withComment && beginsLine(begin))
            splices.append({firstLineOf(collection, 0, true), lineBegin(begin), {}});
        return splices;
    }
    if (beginsLine(begin))
        return {{firstLineOf(collection, index, withComment), lineAfter(collection, index), {}}};
    // The next entry, or its comment, moves up behind the dash.
    int next = lineAfter(collection, index);
    while (at(next).isSpace())
        ++next;
    return {{begin, next, {}}};
}

Splices Splicer::removeFromFlow(const YamlNode &collection, int index) const
{
    const int begin = entryBegin(collection, index);
    int end = entryEnd(collection, index);
    Splices splices;
    if (const int after = skipBlank(end); at(after) == u',') {
        if (after == skipSpaces(end))
            end = skipSpaces(after + 1);
        else
            splices.append({after, after + 1, {}});
    } else if (index > 0) {
        const int comma = skipBlank(entryEnd(collection, index - 1));
        splices.append({comma, skipSpaces(comma + 1) == begin ? begin : comma + 1, {}});
    }
    if (beginsLine(begin) && endsLine(end))
        return splices << Splice{lineBegin(begin), nextLine(end), {}};
    return splices << Splice{begin, end, at(end) == u'#' ? " " : ""};
}

QStringList Splicer::copy(const YamlNode &collection, int index, bool withComment, Splices changes) const
{
    const int begin = entryBegin(collection, index);
    if (collection.style != Style::Block)
        return {};
    const int first = firstLineOf(collection, index, withComment && beginsLine(begin));
    changes.append({lineBegin(begin), begin, QString(columnOf(begin), u' ')});
    const QString text = applySplices(m_text.sliced(first, lineAfter(collection, index) - first), changes, first);
    QStringList lines = text.chopped(1).split(u'\n');
    for (QString &line : lines) {
        line.chop(line.endsWith(u'\r') ? 1 : 0);
        const auto indent = std::ranges::find_if(std::as_const(line), [](QChar c) { return c != u' '; });
        line.remove(0, std::min<qsizetype>(indent - line.cbegin(), columnOf(begin)));
    }
    return lines;
}

} // namespace tenure::yamledit
