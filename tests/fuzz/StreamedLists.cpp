#include "Parsers.h"

#include "base/JsonItems.h"

#include <QRandomGenerator>

namespace tenure::fuzz {
namespace {

JsonView listIn(const JsonText &document, const QByteArray &member)
{
    return member.isEmpty() ? document.root() : document.root()[member.toStdString()];
}

/// The keys and values of the outermost object, without the list.
QByteArrayList membersBeside(const JsonText &document, const QByteArray &member)
{
    QByteArrayList parts;
    document.root().forEachMember([&](std::string_view key, JsonView value) {
        parts.append(QByteArrayView(key).toByteArray());
        if (parts.last() != member || !value.isList())
            parts.append(value.serialized());
    });
    return parts;
}

/// JsonItems looks for the key as servers write it: once, and without escapes.
bool hasPlainKey(const QByteArray &text, const JsonText &document, const QByteArray &member)
{
    return member.isEmpty() || (!text.contains("\\u00") && membersBeside(document, member).count(member) <= 1);
}

void checkInPieces(const QByteArray &text, const QByteArray &member, QRandomGenerator &random)
{
    JsonFold<QByteArrayList> fold(member, [](JsonView item, QByteArrayList &all) { all.append(item.serialized()); });
    const int longest = random.bounded(2) == 0 ? 4 : int(text.size());
    for (qsizetype at = 0; at < text.size();) {
        const QByteArray piece = text.mid(at, random.bounded(longest) + 1);
        fold.feed(piece);
        at += piece.size();
    }

    const auto whole = JsonText::parse(text);
    const auto rest = fold.rest();
    require(bool(rest) == bool(whole), "the pieces are refused if the whole is, and only then");
    if (!whole || !hasPlainKey(text, *whole, member))
        return;
    require(fold.take() == listIn(*whole, member).map([](JsonView item) { return item.serialized(); }),
            "the items are those of the whole");
    require(listIn(*rest, member).items().empty(), "no item stays behind");
    require(membersBeside(*rest, member) == membersBeside(*whole, member), "the rest is that of the whole");
}

} // namespace

bool streamedList(const QByteArray &input)
{
    // An item lies less deep than it does in the whole, so the two reach simdjson's limit apart.
    if (input.count('[') + input.count('{') > 1000)
        return false;

    QRandomGenerator random(seedOf(input));
    QByteArray text = input;
    // Items are parsed in runs that are longer than any input, so blanks fill one up.
    const qsizetype comma = text.indexOf(',', random.bounded(int(text.size()) + 1));
    if (comma >= 0 && random.bounded(8) == 0)
        text.insert(comma, 40'000, ' ');
    for (const char *member : {"items", ""})
        checkInPieces(text, member, random);
    return true;
}

} // namespace tenure::fuzz
