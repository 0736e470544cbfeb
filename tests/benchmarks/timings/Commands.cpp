#include "Measure.h"
#include "support/Tenants.h"

using namespace tenure;
using namespace tenure::test;

/// tenurectl's reading commands.
class Commands : public SiteBenchmark
{
    Q_OBJECT

    static constexpr int runs = 21;

    std::function<double()> timed(const QStringList &command)
    {
        return [this, command] { return timeProgram(sandbox().environment(), command); };
    }

    std::function<double()> tenurectl(const QString &arguments)
    {
        return timed(QStringList(programPath("tenurectl")) + arguments.split(u' '));
    }

private slots:
    void besidePeers()
    {
        const QList<double> tenants =
            mediansOf(runs, {tenurectl("get tenants -o json"),
                             timed(QString("kubectl get tenants -n tenants -o json").split(u' ')),
                             timed(curlCommand(sandbox(), tenantPath(sandbox())))});
        report("`tenurectl get tenants -o json`", tenants[0], "ms", tenants[1] / 2,
               "`kubectl` " + amount(tenants[1]) + "; the download " + amount(tenants[2]));

        const QList<double> tree =
            mediansOf(runs, {tenurectl("tree"),
                             timed(curlCommand(sandbox(), "/apis/hnc.x-k8s.io/v1alpha2/hierarchyconfigurations"))});
        report("`tenurectl tree`", tree[0], "ms", 1.3 * tree[1], "the download " + amount(tree[1]));
    }

    void alone()
    {
        for (const QString arguments : {"get tenants", "tree", "get nodes"})
            report("`tenurectl " + arguments + u'`', mediansOf(3, {tenurectl(arguments)})[0], "ms");
        // It exits with 1 where it finds errors.
        const auto doctor = [this] {
            return timeOf([this] { QVERIFY(sandbox().tenurectl({"doctor"}).exitCode < 2); });
        };
        report("`tenurectl doctor`", mediansOf(3, {doctor})[0], "ms");
    }
};

TENURE_TEST(Commands)
#include "Commands.moc"
