#include "../landlord/RandomEdit.h"
#include "Parsers.h"
#include "base/Yaml.h"

#include <QJsonArray>

namespace tenure::fuzz {
namespace {

using yamledit::Document;

void checkWriting(const QJsonValue &value)
{
    const auto read = Document::parse(toYaml(value));
    require(read && read->value() == value, "a value is read as it is written");
}

/// The entries at the top whose values stay are written as before, and in their order.
void checkOtherEntries(const Document &before, const Document &after)
{
    // A shared value is written out where it is used.
    if (!before.tree().aliases().isEmpty() || before.text().contains("<<"))
        return;
    qsizetype searched = 0;
    for (const auto &[key, value] : before.tree().entries(*before.root())) {
        if (before.value({key->text}) != after.value({key->text}))
            continue;
        for (const YamlNode *node : {key, value}) {
            searched = after.text().indexOf(before.text().sliced(node->begin, node->end - node->begin), searched);
            require(searched >= 0, "an edit leaves the text of other entries");
        }
    }
}

void checkOtherDocuments(const YamlTree &before, const YamlTree &after)
{
    require(before.documents().size() == after.documents().size(), "an edit keeps the number of documents");
    for (qsizetype i = 1; i < before.documents().size(); ++i) {
        require(before.value(*before.documents()[i]) == after.value(*after.documents()[i]),
                "an edit leaves other documents");
    }
}

} // namespace

bool yamlEdit(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    if (const auto documents = parseYaml(text); !documents)
        require(yamlErrorLine(documents.error()) > 0, "an error names its line");

    test::RandomYaml random(seedOf(input));
    const MergeRule rule = random.oneIn(2) ? MergeRule::OwnKeysWin : MergeRule::LaterWins;
    auto document = Document::parse(text, 0, rule);
    if (!document || !document->root())
        return true;
    if (document->tree().aliases().size() > 12)
        return false;
    checkWriting(document->value());

    const Document before = *document;
    if (before.value().toObject().isEmpty() && before.value().toArray().isEmpty())
        return true;
    const test::Trial trial = editAtRandom(*document, random);
    if (!trial.status) {
        require(document->text() == text, "a refused edit changes nothing");
        return true;
    }
    const auto again = Document::parse(document->text(), 0, rule);
    require(again && again->value() == trial.expected, qPrintable(trial.name + " gives the intended value"));
    checkOtherEntries(before, *again);
    checkOtherDocuments(before.tree(), again->tree());
    return true;
}

} // namespace tenure::fuzz
