#include "hnc/Exception.h"
#include "support/Registry.h"

using namespace tenure;

class ExceptionTest : public QObject
{
    Q_OBJECT

private slots:
    void selectsByLabels_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::addColumn<bool>("matches");
        const QList<std::pair<const char *, bool>> cases{{"env=prod", true},
                                                         {"env == prod", true},
                                                         {"env=dev", false},
                                                         {"env", true},
                                                         {"!env", false},
                                                         {"! team", true},
                                                         {"env in (dev, prod)", true},
                                                         {"env notin (dev,prod)", false},
                                                         {"team notin (a)", true},
                                                         {"team in (a)", false},
                                                         {"example.com/flag=", true},
                                                         {"env in (dev,prod), !team", true},
                                                         {"env,team", false},
                                                         {"env=dev,env=prod", true}};
        for (const auto &[selector, matches] : cases)
            QTest::newRow(selector) << selector << matches;
    }

    void selectsByLabels()
    {
        QFETCH(QString, selector);
        const auto parsed = hnc::Selector::parse(selector);
        VERIFY_OK(parsed);
        QTEST(parsed->matches({{"env", "prod"}, {"example.com/flag", ""}}), "matches");
    }

    void refusesWhatHncWould_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QList<std::array<const char *, 3>> cases{{"select", "env!=prod", "env notin (prod)"},
                                                       {"select", "depth>1", "no part of a label selector"},
                                                       {"select", "env,", "no part"},
                                                       {"select", "!env=a", "no part"},
                                                       {"select", "env in (a", "no part"},
                                                       {"select", "a/b/c", "key of a label"},
                                                       {"select", "env=-x", "value of a label"},
                                                       {"treeSelect", "a, b", "one chosen subtree"},
                                                       {"treeSelect", "Blue", "name of a namespace"},
                                                       {"treeSelect", "a,", "name of a namespace"},
                                                       {"none", "yes", "neither true nor false"}};
        for (const auto &[key, text, cause] : cases)
            QTest::newRow(text) << key << text << cause;
    }

    void refusesWhatHncWould()
    {
        QFETCH(QString, key);
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const hnc::Exception exception(QJsonObject{{key, text}});
        VERIFY_CONTAINS(test::failureOf(exception.check()), cause);
        QVERIFY(!exception.selector());
    }

    void keepsItsKindWhenLeavingOutSubtrees()
    {
        using enum hnc::Exception::Kind;
        QCOMPARE(hnc::Exception().excluding({"a", "b"}), hnc::Exception::of(Subtrees, "!a, !b"));
        QCOMPARE(hnc::Exception::of(Subtrees, "x").excluding({"a"}), hnc::Exception::of(Subtrees, "x, !a"));
        QCOMPARE(hnc::Exception::of(Labels, "env=prod").excluding({"a"}),
                 hnc::Exception::of(Labels, "env=prod, !a.tree.hnc.x-k8s.io/depth"));
    }
};

TENURE_TEST(ExceptionTest)
#include "ExceptionTest.moc"
