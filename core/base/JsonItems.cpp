#include "JsonItems.h"

#include "Tr.h"

namespace tenure {
namespace {

/// Items are parsed in runs of about this size, for which JsonText keeps a parser.
constexpr qsizetype runSize = 32 << 10;

/// The closing quote of a string, or the end if the string goes on.
const char *endOfString(const char *at, const char *end, bool &isEscaped)
{
    for (; at < end; ++at) {
        if (isEscaped)
            isEscaped = false;
        else if (*at == '"')
            break;
        else if (*at == '\\')
            isEscaped = true;
    }
    return at;
}

} // namespace

JsonItems::JsonItems(const QByteArray &member) : m_key(member.isEmpty() ? member : '"' + member + '"') {}

void JsonItems::restart()
{
    m_at = {};
    forget();
}

bool JsonItems::opensList() const
{
    if (m_at.isPastList || m_key.isEmpty())
        return !m_at.isPastList && m_at.depth == 0;
    const QByteArrayView before = QByteArrayView(m_at.outside).trimmed();
    const QByteArrayView name = before.endsWith(':') ? before.chopped(1).trimmed() : QByteArrayView();
    return m_at.depth == 1 && name.endsWith(m_key) && !name.chopped(m_key.size()).endsWith('\\');
}

// This only finds where items end. simdjson judges both them and the rest.
void JsonItems::feed(QByteArrayView bytes)
{
    const int itemDepth = m_key.isEmpty() ? 1 : 2;
    const char *const end = bytes.end();
    const char *kept = bytes.begin();
    const auto keepUpTo = [&](const char *at) {
        (m_at.isInList ? m_at.pending : m_at.outside).append(kept, at - kept);
        kept = at;
    };
    for (const char *at = kept; at < end && !m_at.failure; ++at) {
        if (m_at.isInString || *at == '"') {
            at = endOfString(m_at.isInString ? at : at + 1, end, m_at.isEscaped);
            m_at.isInString = at == end;
            if (m_at.isInString)
                break;
        } else if (*at == '[' && !m_at.isInList) {
            keepUpTo(at);
            m_at.isInList = opensList();
            ++m_at.depth;
        } else if (*at == '[' || *at == '{') {
            ++m_at.depth;
        } else if (*at == ']' || *at == '}') {
            if (m_at.depth-- == itemDepth && m_at.isInList) {
                keepUpTo(at + 1);
                readPending(true);
            }
        } else if (*at == ',' && m_at.isInList && m_at.depth == itemDepth &&
                   m_at.pending.size() + (at - kept) >= runSize) {
            keepUpTo(at);
            ++kept;
            readPending(false);
        }
    }
    if (!m_at.failure)
        keepUpTo(end);
    checkSize();
}

void JsonItems::checkSize()
{
    if (std::max(m_at.pending.size(), m_at.outside.size()) > maxPieceSize) {
        m_at = {.failure =
                    Error(Error::Kind::Invalid,
                          Tr::tr("One object in it is larger than the limit of %1 MiB.").arg(maxPieceSize >> 20))};
    }
}

void JsonItems::readPending(bool isLast)
{
    checkSize();
    if (m_at.failure)
        return;
    const auto run = JsonText::parse(isLast ? m_at.pending : m_at.pending.append(']'));
    const std::vector<JsonView> items = run ? run->root().items() : std::vector<JsonView>();
    if (!run)
        m_at.failure = run.error();
    else if (items.empty() && (m_at.owesItem || !isLast))
        m_at.failure = Error(Error::Kind::Invalid, Tr::tr("It is not JSON: an item of a list is missing."));
    for (const JsonView &item : items)
        add(item);
    m_at.pending.truncate(1);
    m_at.owesItem = !isLast;
    if (isLast) {
        m_at.outside += "[]";
        m_at.isInList = false;
        m_at.isPastList = true;
    }
}

Result<JsonText> JsonItems::rest() const
{
    if (m_at.failure)
        return *m_at.failure;
    return JsonText::parse(m_at.outside + (m_at.isInList ? "[" : ""));
}

} // namespace tenure
