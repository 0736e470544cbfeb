#include "base/Merge.h"
#include "base/Json.h"
#include "base/TextDiff.h"
#include "support/Registry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace tenure;

class MergeTest : public QObject
{
    Q_OBJECT

    static QJsonValue json(const QByteArray &text) { return QJsonDocument::fromJson('[' + text + ']').array().at(0); }

private slots:
    void merges_data()
    {
        QTest::addColumn<QByteArrayList>("texts"); // Base, mine, theirs, and the result or "clash".
        const auto add = [](const char *name, const QByteArrayList &texts) { QTest::newRow(name) << texts; };
        add("other fields", {R"({"a":1,"b":1})", R"({"a":2,"b":1})", R"({"a":1,"c":3})", R"({"a":2,"c":3})"});
        add("one field", {R"({"a":1})", R"({"a":2})", R"({"a":3})", "clash"});
        add("the same edit", {R"({"a":1})", R"({"a":2})", R"({"a":2})", R"({"a":2})"});
        add("sets", {R"(["a","b"])", R"(["b","c"])", R"(["a","b","d"])", R"(["b","d","c"])"});
        add("resources by type", {R"([{"type":"c","x":["1"]}])", R"([{"type":"c","x":["1","2"]}])",
                                  R"([{"type":"a"},{"type":"c","x":[]}])", R"([{"type":"a"},{"type":"c","x":["2"]}])"});
        add("deleted under an edit", {R"({"a":1})", R"({"a":2})", "null", "clash"});
        add("edited under a deletion", {R"({"a":1})", "null", R"({"a":2})", "clash"});
        add("other lines", {R"("a\nb\nc\n")", R"("A\nb\nc\n")", R"("a\nb\nC\nd")", R"("A\nb\nC\nd")"});
        add("neighbouring lines", {R"("a\r\nb\r\n")", R"("A\r\nb\r\n")", R"("a\r\nB\r\n")", R"("A\r\nB\r\n")"});
        add("one line", {R"("a\nb\n")", R"("a\nB\n")", R"("a\nbb\n")", "clash"});
        add("two insertions at one place", {R"("a\n")", R"("a\nb\n")", R"("a\nc\n")", "clash"});
    }

    void merges()
    {
        QFETCH(QByteArrayList, texts);
        const auto merged = mergeThreeWays(json(texts[0]), json(texts[1]), json(texts[2]));
        QCOMPARE(merged.has_value(), texts[3] != "clash");
        if (merged)
            QCOMPARE(*merged, json(texts[3]));
    }

    void theWinnerPrevailsOnlyWhereTheyClash()
    {
        QCOMPARE(mergeFavouring("a\nb\nc\nd\n", "a\nmine\nc\nd\n", "a\ntheirs\nc\nD\n"), QJsonValue("a\nmine\nc\nD\n"));
        QCOMPARE(mergeFavouring(json(R"({"a":1,"b":1})"), json(R"({"a":2,"b":1})"), json(R"({"a":3,"b":3})")),
                 json(R"({"a":2,"b":3})"));
    }

    void aDiffHoldsBothTexts()
    {
        QRandomGenerator random(11);
        const auto someLines = [&random] {
            QString text;
            for (int i = random.bounded(25); i > 0; --i)
                text += QString::number(random.bounded(9)) + '\n';
            return text;
        };
        for (int round = 0; round < 500; ++round) {
            const QString before = someLines();
            const QString after = someLines() + "end\n";
            QString left;
            QString right;
            for (const DiffLine &line : diffLines(before, after, 100)) {
                left += line.kind == DiffLine::Kind::Added ? "" : line.text + '\n';
                right += line.kind == DiffLine::Kind::Removed ? "" : line.text + '\n';
            }
            QCOMPARE(left, before);
            QCOMPARE(right, after);
        }
    }

    void aPatchNamesOnlyWhatDiffers()
    {
        QCOMPARE(mergePatch(json(R"({"a":{"b":1,"c":2},"d":[1],"e":1})").toObject(),
                            json(R"({"a":{"b":1},"d":[1,2],"e":1})").toObject()),
                 json(R"({"a":{"c":null},"d":[1,2]})").toObject());
    }
};

TENURE_TEST(MergeTest)
#include "MergeTest.moc"
