#include "base/JsonItems.h"
#include "support/Registry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace tenure;

class JsonItemsTest : public QObject
{
    Q_OBJECT

    /// The items and then the rest, each serialized; or the error.
    static Result<QByteArrayList> readInPieces(const QByteArray &text, const QByteArray &member, int longestPiece)
    {
        JsonFold<QByteArrayList> fold(member,
                                      [](JsonView item, QByteArrayList &all) { all.append(item.serialized()); });
        fold.feed(text.first(text.size() / 2));
        fold.restart();
        QRandomGenerator random(quint32(text.size()));
        for (qsizetype at = 0; at < text.size();) {
            const QByteArray piece = text.mid(at, random.bounded(longestPiece) + 1);
            fold.feed(piece);
            at += piece.size();
        }
        const auto rest = fold.rest();
        if (!rest)
            return rest.error();
        return fold.take() << rest->root().serialized();
    }

    static QJsonValue randomValue(QRandomGenerator &random, int depth)
    {
        static const QStringList awkward{"\\", "\"", "],", "\\\"", "{", "é", R"("items":[)", QString(3000, u'x')};
        const auto word = [&random] { return awkward[random.bounded(int(awkward.size()))]; };
        switch (depth == 0 ? 0 : random.bounded(3)) {
        case 0:
            return word() + word();
        case 1:
            return QJsonArray{randomValue(random, depth - 1), 1, randomValue(random, depth - 1)};
        default:
            return QJsonObject{{"items", randomValue(random, depth - 1)}, {word(), randomValue(random, depth - 1)}};
        }
    }

private slots:
    void agreesWithReadingItWhole()
    {
        for (quint32 seed = 1; seed <= 60; ++seed) {
            QRandomGenerator random(seed);
            QJsonArray items;
            for (int count = random.bounded(80); count > 0; --count)
                items.append(randomValue(random, 3));
            QJsonObject document{{"a\"items", QJsonArray{1}},
                                 {"before", randomValue(random, 2)},
                                 {"items", items},
                                 {"later", randomValue(random, 2)}};
            const bool isBare = seed % 3 == 0;
            const auto format = seed % 2 == 0 ? QJsonDocument::Compact : QJsonDocument::Indented;
            const QByteArray text = (isBare ? QJsonDocument(items) : QJsonDocument(document)).toJson(format);

            const auto whole = JsonText::parse(text);
            QByteArrayList expected =
                (isBare ? whole->root() : whole->root()["items"]).map([](JsonView item) { return item.serialized(); });
            document["items"] = QJsonArray();
            expected.append(isBare ? "[]" : JsonText::of(document).root().serialized());
            const auto read = readInPieces(text, isBare ? "" : "items", seed % 4 == 0 ? 3 : 100'000);
            VERIFY_OK(read);
            QVERIFY2(*read == expected, qPrintable(QString::number(seed)));
        }
    }

    void refusesWhatIsNotJson_data()
    {
        const QByteArray large = '"' + QByteArray(40'000, 'x') + '"';
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("cut short") << QByteArray(R"({"items":[)" + large + ',' + large);
        QTest::newRow("cut after the list") << QByteArray(R"({"items":[1])");
        QTest::newRow("comma at the end") << QByteArray(R"({"items":[)" + large + ",]}");
        QTest::newRow("wrong bracket") << QByteArray(R"({"items":[1}})");
        QTest::newRow("a page") << QByteArray("<html>[502]</html>");
    }

    void refusesWhatIsNotJson()
    {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(QString(test::failureOf(readInPieces(text, "items", 1000))), "It is not JSON");
    }

    void refusesAnObjectPastTheLimit()
    {
        const QByteArray text = "[\"" + QByteArray(JsonItems::maxPieceSize, 'x') + "\"]";
        VERIFY_CONTAINS(QString(test::failureOf(readInPieces(text, "", 1 << 20))), "limit of 16 MiB");
    }
};

TENURE_TEST(JsonItemsTest)
#include "JsonItemsTest.moc"
