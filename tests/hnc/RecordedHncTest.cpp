#include "Recording.h"
#include "hnc/Checks.h"
#include "hnc/Inheritance.h"
#include "hnc/TreeText.h"
#include "support/Registry.h"

#include <QJsonDocument>

using namespace tenure;

/// Compares Tenure's rules with what a real HNC and its plugin did.
class RecordedHncTest : public QObject
{
    Q_OBJECT

    /// What the plugin printed, by the arguments of `kubectl hns tree`.
    static QMap<QString, QString> recordedTrees(const QString &name)
    {
        QMap<QString, QString> trees;
        const QString command = "kubectl hns tree ";
        // A blank line ends each command's output.
        for (const QString &run : (u'\n' + test::hncRecording(name)).split("\n$ ")) {
            const QString output = run.section(u'\n', 1);
            if (run.startsWith(command) && !output.contains("[exit "))
                trees.insert(run.section(u'\n', 0, 0).sliced(command.size()), output);
        }
        return trees;
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED(); }

    void printsNamedTreesAsThePluginDid()
    {
        int compared = 0;
        for (const QString &site : {QString("healthy"), QString("broken")}) {
            const hnc::Forest forest = test::recordedForest(site + ".jsonl");
            QMap<QString, QString> trees = recordedTrees(site + ".txt");
            trees.remove("-A");
            for (auto it = trees.cbegin(); it != trees.cend(); ++it, ++compared)
                QCOMPARE(*hnc::treeText(forest, it.key().split(u' ')), it.value());
        }
        QVERIFY(compared >= 5);
    }

    void printsAllRootsAndAlsoTheOrphans()
    {
        QCOMPARE(*hnc::treeText(test::recordedForest("healthy.jsonl"), {}), recordedTrees("healthy.txt").value("-A"));
        QString expected = recordedTrees("broken.txt").value("-A");
        expected.replace("vcluster-cy2 (2)\n", "vcluster-cy2 (2)\nvcluster-p-c (3)\n└── vcluster-p-c-g (4)\n");
        QCOMPARE(*hnc::treeText(test::recordedForest("broken.jsonl"), {}), expected);
    }

    void explainsEachConditionWhereItsCauseIs()
    {
        QStringList found;
        for (const Problem &problem : hnc::examine({test::recordedForest("broken.jsonl")}))
            found.append(problem.place.target.name + u' ' + problem.code + u' ' + problem.fix.label);
        const QStringList expected{"vcluster-cy1 hnc.cycle Make It a Root", "vcluster-cy2 hnc.cycle Make It a Root",
                                   "vcluster-noanchor hnc.anchor-missing Restore Anchor",
                                   "vcluster-p-c hnc.parent-missing Make It a Root"};
        QCOMPARE(found, expected);
    }

    void predictsWhereCopiesWent()
    {
        const hnc::Forest forest = test::recordedForest("healthy.jsonl");
        int compared = 0;
        for (const QString &line : test::hncRecording("propagation.jsonl").split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonObject seen = QJsonDocument::fromJson(line.toUtf8()).object();
            const QString key = seen["source"].toString();
            if (key.isEmpty())
                continue;
            QJsonObject metadata = seen;
            metadata["namespace"] = key.section(u'/', 0, 0);
            metadata["name"] = key.section(u'/', 1);
            const hnc::Object::Listing secrets{{"v1", "secrets"}, "Secret"};
            const hnc::Objects sources{{key, secrets.read(JsonText::of({{"metadata", metadata}}).root())}};
            QCOMPARE(toSet(hnc::Inheritance(forest, sources).copies(forest.names()).value(key)),
                     toSet(toStringList(seen["copiesIn"])));
            ++compared;
        }
        QVERIFY(compared >= 9);
    }
};

TENURE_TEST(RecordedHncTest)
#include "RecordedHncTest.moc"
