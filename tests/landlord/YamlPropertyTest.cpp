#include "RandomEdit.h"
#include "support/Registry.h"

#include <QJsonObject>
#include <QRegularExpression>

using namespace tenure;
using test::Trial;
using yamledit::Document;

/// Any edit of any document gives the intended value, and leaves all lines but its own.
class YamlPropertyTest : public QObject
{
    Q_OBJECT

    /// The lines of the entry, and the one on which its collection begins. Brackets count as one entry.
    static QSet<int> linesOf(const Document &document, const YamlPath &path)
    {
        const auto [key, value] = document.tree().nearest(*document.root(), path);
        const YamlNode *node = value;
        const auto lineAt = [&document](int position) { return int(document.text().first(position).count('\n')) + 1; };
        const QStringList text = document.text().split('\n');
        QSet<int> lines;
        while (node->parent->style == YamlNode::Style::Flow && node->parent->parent)
            node = node->parent;
        for (int line = key && node == value ? key->line : node->line; line <= lineAt(node->end); ++line)
            lines.insert(line);
        // Comments inside it, below its last value.
        static const QRegularExpression indentedComment("^ +#");
        for (int line = std::ranges::max(lines); text.value(line).contains(indentedComment); ++line)
            lines.insert(line + 1);
        // The dash of an item, and the key of a collection that becomes empty.
        if (!key || node->parent->children.size() == 2) {
            for (int line = std::ranges::min(lines) - 1, more = 2; line > 0 && more > 0; --line) {
                lines.insert(line);
                more -= text[line - 1].trimmed().isEmpty() || text[line - 1].trimmed().startsWith('#') ? 0 : 1;
            }
        }
        // What follows a first entry moves up behind the dash.
        if (node->parent->parent && node->parent->parent->isList()) {
            int next = std::ranges::max(lines);
            while (next < text.size() && text[next].trimmed().isEmpty())
                ++next;
            lines.insert(next + 1);
        }
        return lines;
    }

    /// The first line that should have stayed and did not, or 0.
    static int firstLostLine(const Document &before, const QString &after, const Trial &trial)
    {
        QSet<int> own;
        for (const YamlPath &path : trial.rewritten)
            own += linesOf(before, path);
        const QStringList oldLines = QString(before.text()).remove('\r').split('\n');
        const QStringList newLines = QString(after).remove('\r').split('\n');
        if (trial.rewritten.isEmpty()) {
            // An addition is one block. Between brackets or behind a dash, it may rewrite the line there.
            static const QRegularExpression shared(R"([\[{,]|^ *- +- )");
            const auto same = std::ranges::mismatch(oldLines, newLines).in1 - oldLines.begin();
            if (newLines.value(same).contains(shared) || oldLines.value(same).contains(shared))
                own.insert(int(same) + 1);
        }
        qsizetype next = 0;
        for (int line = 1; line <= oldLines.size(); ++line) {
            if (own.contains(line) || oldLines[line - 1].isEmpty())
                continue;
            next = newLines.indexOf(oldLines[line - 1], next) + 1;
            if (next == 0)
                return line;
        }
        return 0;
    }

private slots:
    void holds_data()
    {
        QTest::addColumn<bool>("withAliases");
        QTest::newRow("without aliases") << false;
        QTest::newRow("with aliases") << true;
    }

    void holds()
    {
        QFETCH(bool, withAliases);
        const int seeds = std::max(qEnvironmentVariableIntValue("TENURE_SEEDS"), 400);
        for (int seed = 1; seed <= seeds; ++seed) {
            test::RandomYaml random(seed);
            const MergeRule rule = seed % 2 == 0 ? MergeRule::OwnKeysWin : MergeRule::LaterWins;
            auto document = Document::parse(random.document(withAliases), 0, rule);
            VERIFY_OK(document);
            for (int round = 0; round < 5 && !document->value().toObject().isEmpty(); ++round) {
                const Document before = *document;
                const Trial trial = editAtRandom(*document, random);
                const auto story = [&](const QString &fault) {
                    const QString seen = QString("Seed %1, %2: %3").arg(QString::number(seed), trial.name, fault);
                    return QStringList{seen, before.text(), document->text()}.join("\n=====\n").remove('\r').toUtf8();
                };
                QVERIFY2(trial.status, story("refused"));
                QVERIFY2(Document::parse(document->text(), 0, rule)->value() == trial.expected, story("wrong value"));
                const QString &text = document->text();
                QVERIFY2(text.count("\r\n") == (before.text().contains('\r') ? text.count('\n') : 0),
                         story("line ends"));
                // A shared value is written out where it is used, on lines that the edit does not name.
                const bool shares = !before.tree().aliases().isEmpty() || before.text().contains("<<:");
                const int lost = shares ? 0 : firstLostLine(before, text, trial);
                QVERIFY2(lost == 0, story("lost line " + QString::number(lost)));
            }
        }
    }
};

TENURE_TEST(YamlPropertyTest)
#include "YamlPropertyTest.moc"
