#include "site/NodeEdits.h"
#include "support/Registry.h"
#include "support/Tenants.h"

#include <QRandomGenerator>

using namespace tenure;
using namespace tenure::test;

class RandomDraftsTest : public QObject
{
    Q_OBJECT

private slots:
    void leaveHsmEqualToTheTenants()
    {
        Sandbox sandbox;
        const Status started = sandbox.start({"--tenants", "0", "--nodes", "128"});
        VERIFY_OK(started);
        sandbox.exportEnvironment();
        const QStringList pool = freeNodes(sandbox).first(14);
        const auto connection = site::Connection::resolve({.gateway = net::GatewaySettings::fromEnvironment()});
        VERIFY_OK(connection);

        QRandomGenerator random(2027);
        const auto someNodes = [&] {
            NameSet nodes;
            for (int i = random.bounded(1, 5); i > 0; --i)
                nodes.insert(pool[random.bounded(pool.size())]);
            return sorted(nodes);
        };
        QStringList tenants;
        int moves = 0;
        for (int round = 0; round < 14; ++round) {
            site::Site site(*connection);
            QCoro::waitFor(site.load(site::allParts));
            site::Draft draft(site);
            while (tenants.size() < std::min(2 + round, 5)) {
                const QString label = QString("r%1").arg(tenants.size());
                tenants.append("vcluster-" + label);
                const QJsonObject tenant =
                    tenantObject(tenants.last(), {"user"}, {resource(label, {}, tenants.size() != 3)});
                draft.setTenant(tenants.last(), tapms::Manifest::ofObject(tenant));
            }
            for (int edit = random.bounded(1, 5); edit > 0; --edit) {
                const QString &tenant = tenants[random.bounded(tenants.size())];
                const int kind = random.bounded(6);
                if (kind == 0)
                    site::releaseNodes(draft, someNodes());
                else if (kind == 1)
                    draft.setTenant(tenant, draft.tenant(tenant).with("childnamespaces[99]",
                                                                      QString("c%1x%2").arg(round).arg(edit)));
                else
                    QVERIFY(site::assignNodes(draft, tenant, someNodes()));
            }
            const QHash<QString, QString> wanted = site::draftedOwners(draft);
            for (auto it = wanted.begin(); it != wanted.end(); ++it)
                moves += site.snapshot().owners.value(it.key(), it.value()) != it.value();

            const change::Run run = QCoro::waitFor(site.runner().run(QCoro::waitFor(site.plan(draft.edits()))));
            QVERIFY2(run.state == change::Run::State::Verified,
                     qPrintable(run.error.text() + run.plan.problems.value(0).message));
            QCOMPARE(disagreements(sandbox), QStringList());
            for (const QString &tenant : std::as_const(tenants))
                QCOMPARE(toSet(tenantXnames(sandbox, tenant)), toSet(wanted.keys(tenant)));
        }
        QVERIFY2(moves > 10, "The seed should make nodes change hands.");
    }
};

TENURE_TEST(RandomDraftsTest)
#include "RandomDraftsTest.moc"
