#include "yamledit/YamlEdit.h"
#include "base/Yaml.h"
#include "support/Registry.h"

#include <QJsonArray>

using namespace tenure;
using yamledit::Document;

class YamlEditTest : public QObject
{
    Q_OBJECT

    using Change = std::function<Status(Document &)>;

    static void row(const char *name, const QString &before, const Change &change, const QString &after)
    {
        QTest::newRow(name) << before << change << after;
    }
    static Change set(const YamlPath &path, const QJsonValue &value)
    {
        return [=](Document &document) { return document.set(path, value); };
    }
    static Change insert(const YamlPath &path, const QJsonValue &value)
    {
        return [=](Document &document) { return document.insert(path, value); };
    }
    static Change remove(const YamlPath &path)
    {
        return [=](Document &document) { return document.remove(path); };
    }
    static Change move(const YamlPath &from, const YamlPath &to)
    {
        return [=](Document &document) { return document.move(from, to); };
    }

private slots:
    void writesOnlyWhatChanges_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("after");
        const QJsonObject object{{"k", 1}, {"l", QJsonArray{"x"}}};

        row("explicit key", "a:\n? b\n: 1\n", remove({"b"}), "a:\n");
        row("explicit key alone", "a:\n  ? k\nb: 1\n", set({"a"}, 2), "a: 2\nb: 1\n");
        row("scalar", "a:   old  # note\nb: 1\n", set({"a"}, "new"), "a:   new  # note\nb: 1\n");
        row("quotes", "a: 'old'\n", set({"a"}, "it's"), "a: 'it''s'\n");
        row("retyped", "a: x\n", set({"a"}, QJsonArray{"no", "010", "1e3", "*.a", "0o17", "1_0", "", "4Gi"}),
            "a:\n  - \"no\"\n  - \"010\"\n  - \"1e3\"\n  - \"*.a\"\n  - \"0o17\"\n  - \"1_0\"\n  - \"\"\n  - 4Gi\n");
        row("wide characters", "a: 🙂é # 🙂\nb: {🙂: x}\n", set({"b", "🙂"}, "z"), "a: 🙂é # 🙂\nb: {🙂: z}\n");
        row("null body", "a: # note\nb: 1\n", set({"a", "c", "d"}, 1), "a: # note\n  c:\n    d: 1\nb: 1\n");
        row("empty text", "# note", set({"a", 0}, true), "# note\na:\n  - true");
        row("indentation", "a:\n    b:\n    - 1\n", set({"c"}, object),
            "a:\n    b:\n    - 1\nc:\n    k: 1\n    l:\n    - x\n");
        row("literal", "a: | # note\n    x\n    y\n\nb: 1\n", set({"a"}, "x\n\nz\n"),
            "a: | # note\n    x\n\n    z\n\nb: 1\n");
        row("before the next comment", "a:\n  b: 1\n\n# about c\nc: 1\n", set({"a", "d"}, 2),
            "a:\n  b: 1\n  d: 2\n\n# about c\nc: 1\n");
        row("into a list", "- a\n# about b\n- b\n", insert({1}, object),
            "- a\n- k: 1\n  l:\n    - x\n# about b\n- b\n");
        row("into an empty list", "a: [] # note\n", insert({"a", 0}, "x"), "a: # note\n  - x\n");
        row("into a flow list", "a: [x, z]\n", insert({"a", 1}, "p,q"), "a: [x, \"p,q\", z]\n");
        row("into JSON", "{\n  \"a\": 1\n}\n", set({"b"}, "x"), "{\n  \"a\": 1,\n  \"b\": \"x\"\n}\n");
        row("remove the last", "a: # note\n  - x\nb: 1\n", remove({"a", 0}), "a: [] # note\nb: 1\n");
        row("remove behind a dash", "- a: 1\n  b: 2\n", remove({0, "a"}), "- b: 2\n");
        row("remove from flow", "a: {b: 1, c: 2}\n", remove({"a", "c"}), "a: {b: 1}\n");
        row("remove a repeated key", "a: 1\nb: 2\na: 3\n", remove({"a"}), "b: 2\n");
        row("through an alias", "a: &x\n  k: 1\nb: *x\n", set({"b", "m"}, 2), "a: &x\n  k: 1\nb:\n  <<: *x\n  m: 2\n");
        row("override", "a: &x {k: 1}\nb:\n  <<: *x\n", set({"b", "k"}, 2), "a: &x {k: 1}\nb:\n  <<: *x\n  k: 2\n");
        row("remove what is inherited", "a: &x {k: 1, m: 010}\nb:\n  <<: *x\n", remove({"b", "k"}),
            "a: &x {k: 1, m: 010}\nb:\n  m: 010\n");
        row("shared value", "a: &x\n  k: 1\nb: *x\nc: *x\n", set({"a", "k"}, 2), "a:\n  k: 2\nb: &x\n  k: 1\nc: *x\n");
        row("unshared part", "a: &x\n  k: 1\nb: {<<: *x, k: 3}\n", set({"a", "k"}, 2),
            "a: &x\n  k: 2\nb: {<<: *x, k: 3}\n");
        row("move", "l:\n  # one\n  - &x a # 1\n  - b\nm: *x\n", move({"l", 0}, {"l", 1}),
            "l:\n  - b\n  # one\n  - &x a # 1\nm: *x\n");
        row("move deeper", "- name: a # 1\n- name: b\n", move({0}, {1, "in", 0}),
            "- name: b\n  in:\n    - name: a # 1\n");
        row(
            "rename", "'a': 1 # note\n", [](Document &document) { return document.rename({"a"}, "b"); },
            "'b': 1 # note\n");
        row(
            "duplicate", "a: &x\n  k: 1 # note\nz: *x\n",
            [](Document &document) { return document.duplicate({"a"}, "b"); },
            "a: &x\n  k: 1 # note\nb:\n  k: 1 # note\nz: *x\n");
    }

    void writesOnlyWhatChanges()
    {
        QFETCH(QString, before);
        QFETCH(Change, change);
        QFETCH(QString, after);
        for (const char *lineEnd : {"\n", "\r\n"}) {
            auto document = Document::parse(QString(before).replace('\n', lineEnd));
            VERIFY_OK(document);
            const Status changed = change(*document);
            VERIFY_OK(changed);
            QCOMPARE(document->text(), before.contains('\n') ? QString(after).replace('\n', lineEnd) : after);
        }
    }

    void leavesTheTextAloneOnFailure()
    {
        const QString text = "a: 1\nb: [x]\n";
        auto document = Document::parse(text);
        QVERIFY(!document->set({"a", "c"}, 1));
        QVERIFY(!document->insert({"b", 5}, 1));
        QVERIFY(!document->rename({"a"}, "b"));
        QVERIFY(!document->move({"b", 0}, {"a", 0}));
        QVERIFY(!document->remove({"c"}));
        QCOMPARE(document->text(), text);
    }

    void editsOneDocumentOfAStream()
    {
        auto document = Document::parse("---\n---\na: 1\n---\na: 2\n", 1);
        QVERIFY(document->set({"b"}, 3));
        QCOMPARE(document->text(), "---\n---\na: 1\n---\na: 2\nb: 3\n");
    }

    void mergesInEitherOrder()
    {
        const QString text = "x: &x {k: 1}\na:\n  k: 2\n  <<: *x\n";
        QCOMPARE(Document::parse(text)->value({"a", "k"}), 2);
        auto helm = Document::parse(text, 0, MergeRule::LaterWins);
        QCOMPARE(helm->value({"a", "k"}), 1);
        QVERIFY(helm->set({"a", "k"}, 3));
        QCOMPARE(helm->text(), "x: &x {k: 1}\na:\n  <<: *x\n  k: 3\n");
    }

    void typesScalarsAsHelmDoes()
    {
        const auto document = Document::parse("[y, Off, 010, 0o17, 1_000, 0b11, -0x1F, 1e3, 1.10, 08, 12:30, "
                                              "2024-01-02, ~, 'no', !!str 1, yEs, 1e999, +]");
        VERIFY_OK(document);
        QCOMPARE(document->value(), QJsonArray({true, false, 8, 15, 1000, 3, -31, 1000, 1.1, 8, "12:30", "2024-01-02",
                                                QJsonValue(), "no", "1", "yEs", "1e999", "+"}));
    }

    void refusesToEditBesideOtherLineBreaks()
    {
        for (const QString text : {"a:\n  # note\r  - x\n  # more\r  - y\n", "a:\n  - x\u2028  - y\n"}) {
            auto document = yamledit::Document::parse(text);
            VERIFY_OK(document);
            const Status moved = document->move({"a", 1}, {"a", 0});
            QVERIFY(!moved);
            VERIFY_CONTAINS(moved.error().text(), "Line 2 has a line break");
            QCOMPARE(document->text(), text);
        }
    }

    void refusesAtTheLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QString bomb = "a0: &a0 [x, x]\n";
        for (int i = 1; i < 40; ++i)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1);
        QTest::newRow("aliases") << bomb << 19 << "expand";
        QTest::newRow("depth") << QString(5000, '[') << 1 << "levels";
        QTest::newRow("cycle") << "a: 1\nb: &b [*b]\n" << 2 << "itself";
        QTest::newRow("tab") << "a:\n\tb: 1\n" << 2 << "tab";
        QTest::newRow("open quote") << "a: 1\nb: 'x\nc: 2\n" << 2 << "quoted";
        QTest::newRow("open bracket") << "a: 1\nb: [x\nc: 2\nd: 3\n" << 2 << "flow";
        QTest::newRow("repeated key") << "a: 1\nb: 2\na: 3\n" << 3 << "twice";
        QTest::newRow("merge of a scalar") << "a:\n  <<: 1\n" << 2 << "mapping";
    }

    void refusesAtTheLine()
    {
        QFETCH(QString, text);
        const auto documents = parseYaml(text);
        QVERIFY(!documents);
        QTEST(yamlErrorLine(documents.error()), "line");
        QFETCH(QString, cause);
        VERIFY_CONTAINS(documents.error().text(), cause);
    }
};

TENURE_TEST(YamlEditTest)
#include "YamlEditTest.moc"
