#include "site/Manifests.h"
#include "support/Registry.h"
#include "tapms/Import.h"

using namespace tenure;

class TenantFileTest : public QObject
{
    Q_OBJECT

    static QString sound()
    {
        return "apiVersion: tapms.hpe.com/v1alpha3\n" // 1
               "kind: Tenant\n"
               "metadata:\n"
               "  name: vcluster-a\n"
               "spec:\n" // 5
               "  tenantname: vcluster-a\n"
               "  childnamespaces:\n"
               "    - user\n"
               "  tenantresources:\n"
               "    - type: compute\n" // 10
               "      hsmgrouplabel: a\n"
               "      enforceexclusivehsmgroups: true\n"
               "      xnames:\n"
               "        - x1c0s0b0n0\n";
    }

    static Problems check(const QString &text)
    {
        site::Manifests manifests;
        manifests.add("t.yaml", text);
        return manifests.checkOffline();
    }

    static QJsonObject objectIn(const QString &text) { return parseYaml(text)->first().value.toObject(); }

private slots:
    void acceptsASoundFile()
    {
        QCOMPARE(check(sound()), Problems());
        QCOMPARE(check("---\r\n# comment\r\n" + sound().replace("\n", "\r\n") + "\r\n---\r\n"), Problems());
    }

    void findsTheFaultAtItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        const auto add = [](const char *code, const QString &text, int line) {
            QTest::newRow(code) << text << code << line;
        };
        const auto with = [](const char *from, const char *to) { return sound().replace(from, to); };
        add("tenant.invalid-name", with("tenantname: vcluster-a", "tenantname: Vcluster_A"), 6);
        add("tenant.invalid-child", with("- user", "- User"), 8);
        add("tenant.duplicate-child", with("- user", "- user\n    - user"), 9);
        add("tenant.invalid-type", with("compute", "Compute"), 10);
        add("tenant.invalid-label", with("label: a", "label: A"), 11);
        add("tenant.no-group", with("      hsmgrouplabel: a\n", ""), 10);
        add("tenant.invalid-partition", sound() + "      hsmpartitionname: blue\n", 15);
        add("tenant.duplicate-xname", sound() + "        - x1c0s0b0n0\n", 15);
        add("tenant.xname-spelling", sound() + "        - X1c0s01b0n0\n", 15);
        add("tenant.invalid-xname", sound() + "        - nid000001\n", 15);
        add("tenant.duplicate-type", sound() + "    - {type: compute, hsmgrouplabel: b, xnames: []}\n", 15);
        add("tenant.invalid-hook-event", sound() + "  tenanthooks:\n    - {url: 'https://h/', eventtypes: [create]}\n",
            16);
        add("tenant.wrong-type", with("- user", "- 2024"), 8);
        add("tenant.missing-field", with("  childnamespaces:\n    - user\n", ""), 5);
        add("tenant.field-case", sound() + "      hsmPartitionName: p1\n", 15);
        add("tenant.wrong-namespace", with("metadata:", "metadata:\n  namespace: default"), 4);
        add("manifest.kind", with("Tenant", "Pod"), 2);
        add("manifest.duplicate", sound() + "---\n" + sound(), 19);
        add("manifest.syntax", with("kind: Tenant", "kind: Tenant\nkind: Tenant"), 3);
    }

    void findsTheFaultAtItsLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, code);
        QFETCH(int, line);
        const Problems problems = check(text);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].code, code);
        QCOMPARE(problems[0].place.line, line);
        QVERIFY(problems[0].isError());
        for (const Edit &edit : problems[0].fix.edits)
            QCOMPARE(check(toYaml(tapms::Manifest(edit.after).object("vcluster-a", "tapms.hpe.com/v1alpha3"))),
                     Problems());
    }

    void findsTwoTenantsOfOneFileClaimingANode()
    {
        const Problems problems =
            check(sound() + "---\n" + sound().replace("vcluster-a", "vcluster-b").replace("label: a", "label: b"));
        QCOMPARE(problems.value(1).code, "tenant.node-held");
        QCOMPARE(problems[1].xnames, QStringList{"x1c0s0b0n0"});
    }

    void anOlderManifestErasesNoNewerField()
    {
        const tapms::Api api("tapms.hpe.com/v1alpha3");
        const tapms::Manifest current =
            tapms::Manifest::ofObject(objectIn(sound() + "      future: 1\n  tenantkms: {enablekms: true, keyname: k, "
                                                         "keytype: t}\n  tenanthooks: [{name: h}]\n  novel: x\n"));
        const QJsonObject old = objectIn(sound().replace("v1alpha3", "v1alpha1").replace("- user", "- data"));
        QCOMPARE(tapms::applyObject(current, old, api), current.withList("childnamespaces", {"data"}));
    }
};

TENURE_TEST(TenantFileTest)
#include "TenantFileTest.moc"
