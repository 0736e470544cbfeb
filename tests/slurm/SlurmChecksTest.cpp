#include "Examples.h"
#include "slurmconf/Assist.h"
#include "slurmconf/Rewrite.h"
#include "support/Registry.h"

using namespace tenure;
using namespace tenure::slurm;
using namespace tenure::test;

class SlurmChecksTest : public QObject
{
    Q_OBJECT

    static constexpr Release oldest{22, 5};

    /// The minimal case, which has six lines, with more.
    static Files with(const QString &lines)
    {
        Files files = slurmCase("minimal");
        files[mainFile] += lines + '\n';
        return files;
    }

private slots:
    void agreesWithRecordedVerdicts_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList &row : slurmVerdicts())
            QTest::newRow(qPrintable(row[0])) << row;
    }

    void agreesWithRecordedVerdicts()
    {
        QFETCH(QStringList, row);
        const Config config = Config::of(slurmCase(row[0]), {oldest});
        QList<Finding> heard = config.findings;
        heard.removeIf([](const Finding &finding) { return finding.effect == Effect::Silent; });
        QCOMPARE(heard.isEmpty() ? "ok" : "error", row[1]);
        QCOMPARE(hasErrors(config.problems()), row[3].contains("fatal:"));
        for (const Finding &finding : std::as_const(heard)) {
            const Place &place = finding.problem.place;
            QCOMPARE(place.line == 0 ? "-" : finding.problem.location().remove("slurm.conf:"), row[2]);
        }
    }

    void fixesRemoveTheirProblems_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name :
             {"bad-boolean", "bad-select-parameter", "bad-time", "bom", "cpus-mismatch", "empty-value",
              "empty-value-takes-next-word", "hash-inside-quotes", "memory-with-unit", "obsolete-key",
              "padding-mismatch", "plugin-typo", "range-unclosed", "removed-key", "space-in-list", "sub-option-typo",
              "two-globals-one-line", "unknown-key", "unknown-node-key"})
            QTest::newRow(name) << name;
    }

    void fixesRemoveTheirProblems()
    {
        QFETCH(QString, name);
        Files files = slurmCase(name);
        const Problems problems = Config::of(files, {oldest}).problems();
        const auto fixable =
            std::ranges::find_if(problems, [](const Problem &each) { return !each.fix.edits.isEmpty(); });
        QVERIFY(fixable != problems.end());
        files[fixable->fix.edits[0].target.part] = fixable->fix.edits[0].after.toString();
        QCOMPARE(findingsOf(Config::of(files, {oldest})), QStringList());
    }

    void judgesByRelease_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("release");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<bool>("stops");
        const auto row = [](const char *lines, const char *release, const char *finding, bool stops) {
            QTest::addRow("%s on %s", lines, release) << lines << release << finding << stops;
        };
        row("HashPlugin=hash/k12", "23.11", "unknown-key:7", true);
        row("HashPlugin=hash/k12", "24.05.1", "", false);
        row("HashPlugin=hash/k12", "", "", false);
        row("SlurmctldPlugstack=x", "23.02", "removed-key:7", true);
        row("Imagined=1", "26.05", "unknown-key:7", true);
        row("Imagined=1", "26.11", "unknown-key:7", false);
        row("Epilog=/a\nEpilog=/b", "23.11", "duplicate-key:8", false);
        row("Epilog=/a\nEpilog=/b", "24.05", "", false);
        row("NodeName=x1c0s[0-3]b0n0", "23.02", "host-list:7", true);
        row("NodeName=x1c0s[0-3]b0n0", "23.11", "", false);
        row("SwitchType=switch/cray_aries", "24.05", "unknown-plugin:7", true);
        row("SwitchType=switch/hpe_slingshot", "22.05", "", false);
        row("JobContainerType=job_container/tmpfs", "24.11", "conflict:7", true);
        row("SlurmctldParameters=enable_stepmgr", "24.11", "conflict:7", true);
        row("TaskPluginParam=OOMKillStep", "24.11", "conflict:7", true);
        row("MaxNodeCount=70000", "24.11", "conflict:7", true);
        row("MaxNodeCount=70000", "24.05", "", false);
        row("UnkillableStepTimeout=49", "24.11", "conflict:7", false);
        row("UnkillableStepTimeout=50", "24.11", "", false);
        row("PriorityWeightAge=10", "23.11", "conflict:7", false);
        row("PriorityWeightAge=10", "23.02", "", false);
        row("NodeName=n\u00a0CPUs=4", "22.05", "invisible:7", false);
        row("KillWait=030", "22.05", "octal:7", false);
        row("PartitionName=short Nodes=ALL MaxTime=12:00", "22.05", "minutes:7", false);
        row("NodeName=gpu1 Gres=gpu:4", "22.05", "gres-type:7", false);
        row("NodeSet=fast Feature=Fast", "22.05", "empty-node-set:7", false);
    }

    void judgesByRelease()
    {
        QFETCH(QString, lines);
        QFETCH(QString, release);
        const Config config = Config::of(with(lines), {Release::parse(release)});
        QTEST(findingsOf(config).join(' '), "finding");
        QTEST(hasErrors(config.problems()), "stops");
    }

    void namesTheKeyThatWasMeant()
    {
        const Problem problem = Config::of(slurmCase("unknown-key")).problems().value(0);
        QCOMPARE(problem.message, "SlurmdTimeOutt: did you mean SlurmdTimeout?");
        QCOMPARE(std::pair(problem.place.column, problem.place.length), std::pair(1, 14));
    }

    void fillsATemplateInAsLastGenerated()
    {
        const QString text = "ClusterName={{ name }}\nSlurmctldHost=ctl\n{# a note\n of two lines #}\n"
                             "# BEGIN COMPUTE NODES\n%1\n# END COMPUTE NODES\nPartitionName=p Default=YES Nodes=%2\n";
        const Files generated{{mainFile, text.arg("NodeName=nid[1-4]", "ALL")}};
        const auto check = [&](const QString &tail) {
            return findingsOf(Config::of({{mainFile, text.arg("{% for n in nodes %}\n{{ n }}\n{% endfor %}", tail)}},
                                         {oldest, {}, generated}));
        };
        QCOMPARE(check("nid[1-4] MaxTime={{ limit }}"), QStringList());
        QCOMPARE(check("nid[1-5]"), QStringList("unknown-node:10"));
        QCOMPARE(check("ALL\n{% if a %}\nKillWait=1\n{% else %}\nKillWait=2\n{% endif %}"), QStringList());
    }

    void refusesWhatIsPastALimit()
    {
        const auto firstError = [](const Files &files) { return Config::of(files).problems().value(0).message; };
        Files cycle = with("Include a.conf");
        cycle["a.conf"] = "Include /etc/slurm/slurm.conf\n";
        VERIFY_CONTAINS(firstError(cycle), "slurm.conf → a.conf → slurm.conf");

        Files large = with({});
        large["big.conf"] = QString(maxConfigBytes, '#');
        VERIFY_CONTAINS(firstError(large), "big.conf");
        VERIFY_CONTAINS(firstError(with("NodeName=a[0-9999]b[0-9999]")),
                        "a[0-9999]b[0-9999]: The host list stands for more than");

        Files doubling = with("Include f0");
        for (int i = 0; i < 40; ++i)
            doubling[QString("f%1").arg(i)] = QString("Include f%1\n").arg(i + 1).repeated(2);
        doubling["f40"] = "";
        VERIFY_CONTAINS(firstError(doubling), "goes past the limit");
    }

    void completesByLineAndRelease()
    {
        const Config config = Config::of(slurmCase("tenant-typical"));
        const auto choices = [&](const QString &line, Release release = oldest) {
            return Assist{mainFile, release, &config}.complete(line, int(line.size())).choices;
        };
        QCOMPARE(choices("slurmdti"), QStringList("SlurmdTimeout="));
        QCOMPARE(choices("HashPl"), QStringList());
        QCOMPARE(choices("HashPl", {24, 5}), QStringList("HashPlugin="));
        QCOMPARE(choices("PartitionName=p \\\n  MaxT"), QStringList("MaxTime="));
        QCOMPARE(choices("NodeName=n MaxT"), QStringList());
        QCOMPARE(choices("SchedulerType=sched/ba"), QStringList("sched/backfill"));
        QCOMPARE(choices("PartitionName=p Nodes=uan01,Com"), QStringList("Compute"));
        QCOMPARE(choices("PartitionName=p Nodes=ua"), QStringList("uan01"));
        QCOMPARE(choices("PartitionName=p Alternate="), QStringList("workq"));
        QCOMPARE(choices("# slurmdti"), QStringList());
    }

    void explainsKeysAndHostLists()
    {
        const Config config = Config::of(slurmCase("tenant-typical"));
        const Assist assist{mainFile, oldest, &config,
                            [](const QString &node) { return node == "uan01" ? "" : "blue"; }};
        const QString line = "PartitionName=p MaxTime=5 Nodes=Compute,uan01";
        VERIFY_CONTAINS(assist.explain(line, 18), "The longest that a job may run.");
        QCOMPARE(assist.explain(line, 35), "5 nodes\n1 in no tenant\n4 in blue");
        const QList<const Key *> keys = KeyTable::instance().keys(mainFile, {}, oldest);
        QVERIFY(std::ranges::count_if(keys, [](const Key *key) { return !key->help.isEmpty(); }) >= 100);
    }

    void takesANodeOutOfALineThatSlurmReadsOddly_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("stray character") << "NodeName=n[1x-03]";
    }

    void takesANodeOutOfALineThatSlurmReadsOddly()
    {
        QFETCH(QString, line);
        const QSet<QString> before = Config::of(with(line)).nodeNames();
        QVERIFY(before.contains("n02"));
        QCOMPARE(Config::of(withoutNodes(with(line), {"n02"}, Dialect::Plain)).nodeNames(),
                 before - QSet<QString>{"n02"});
    }

    void setsAnOptionAndLeavesTheRest_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("given") << "a,VNIs=1-9,b # c" << "a,vnis=5-9,b # c";
        QTest::newRow("missing") << "a # c" << "a,vnis=5-9 # c";
        QTest::newRow("continued") << "a,\\\r\nvnis=1-9" << "a,\\\r\nvnis=5-9";
        QTest::newRow("quoted") << "\"a b,vnis=1-9\"" << "\"a b,vnis=5-9\"";
        QTest::newRow("empty") << "\"\"" << "\"vnis=5-9\"";
    }

    void setsAnOptionAndLeavesTheRest()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Files files{{mainFile, "SwitchParameters=" + before}};
        QCOMPARE(withOption(files, "SwitchParameters", "vnis", "5-9").value(mainFile), "SwitchParameters=" + after);
    }

    void startersAreValid()
    {
        Files files = with("TopologyPlugin=topology/tree");
        const Config config = Config::of(files);
        for (const char *name : {"topology.conf", "gres.conf", "cgroup.conf"})
            files[name] = starterFile(name, config);
        QCOMPARE(findingsOf(Config::of(files, {oldest})), QStringList());
    }
};

TENURE_TEST(SlurmChecksTest)
#include "SlurmChecksTest.moc"
