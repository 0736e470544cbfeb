#include "Replay.h"
#include "base/TextFile.h"
#include "sandbox/hsm/Hsm.h"

#include <QRegularExpression>

using namespace tenure;
using namespace tenure::test;

class HsmReplayTest : public QObject
{
    Q_OBJECT

    /// Serial and part numbers were made up for the recording, as they are for the sandbox.
    static QString comparable(int status, const QString &type, const QJsonValue &reply)
    {
        static const QRegularExpression invented("(\"(?:FRUID|PartNumber|SerialNumber)\":)\"[^\"]*\"");
        return QString("%1 %2 %3").arg(QString::number(status), type, shownUnordered(reply).replace(invented, "\\1"));
    }

    static void replay(sandbox::Hsm &hsm, const QString &file)
    {
        for (const QJsonObject &exchange : recording("hsm/" + file)) {
            const QJsonValue body = exchange["body"];
            const QString path = textAt(exchange, "path").remove("/hsm/v2");
            const sandbox::HttpReply reply =
                hsm.handle({textAt(exchange, "method").toUtf8(), path, body.toString(shown(body)).toUtf8()});
            QCOMPARE(path + comparable(reply.status, reply.contentType, parsed(reply.body)),
                     path + comparable(exchange["status"].toInt(), textAt(exchange, "contentType"), exchange["reply"]));
        }
    }

    Scope m_scope;
    sandbox::Faults m_faults;

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED(); }

    void componentsGroupsAndPartitions()
    {
        sandbox::Hsm hsm(m_scope, m_faults);
        for (const char *file : {"components.jsonl", "groups.jsonl", "partitions-memberships.jsonl"})
            replay(hsm, file);
    }

    void inventory()
    {
        sandbox::Hsm hsm(m_scope, m_faults);
        hsm.inventory().add("x1000c0s0b0n0",
                            {"EX235n", "AMD EPYC 7763 64-Core Processor", false, 1, 64, 2, 3500, 2, 32, 1, "A100"});
        replay(hsm, "inventory.jsonl");
    }

    void xnames()
    {
        const Result<QString> table = readTextFile(sharedPath("recorded/hsm/xnames.tsv"));
        VERIFY_OK(table);
        for (const QString &row : table->split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = row.split(u'\t');
            sandbox::Hsm hsm(m_scope, m_faults);
            const sandbox::HttpReply reply =
                hsm.handle({"POST", "/State/Components", R"({"Components":[{"ID":)" + cells[0].toUtf8() + "}]}"});
            QCOMPARE(reply.status, cells[1].toInt());
            QCOMPARE(reply.ok() ? textAt(hsm.component(cells[2]), "Type") : textAt(parsed(reply.body), "detail"),
                     cells[3]);
        }
    }
};

TENURE_TEST(HsmReplayTest)
#include "HsmReplayTest.moc"
